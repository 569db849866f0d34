/** The public topics over HTTP: streams, replays and their description. */
package dev.assay.run.topics;

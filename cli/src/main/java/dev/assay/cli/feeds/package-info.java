/** Commands that start, stop and list market feeds. */
package dev.assay.cli.feeds;

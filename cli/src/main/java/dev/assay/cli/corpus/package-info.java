/** Commands that build, list, move, audit and delete corpora. */
package dev.assay.cli.corpus;

/** The {@code assay} command, a client of the public API. Each package below holds the commands of one topic. */
package dev.assay.cli;

/** Commands that make tokens, and show who you are and who changed what. */
package dev.assay.cli.access;

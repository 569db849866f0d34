/** Starts and stops a local stack, and keeps the settings of its home. */
package dev.assay.cli.stack;

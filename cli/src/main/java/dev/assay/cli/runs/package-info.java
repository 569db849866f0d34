/** Commands that start, follow, hold and repeat runs. */
package dev.assay.cli.runs;

/** Commands that import, list and delete sources. */
package dev.assay.cli.sources;

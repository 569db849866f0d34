/** Commands for operators: status, dead letters and deletion. */
package dev.assay.cli.operations;

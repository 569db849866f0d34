/** Backup and restore, the two commands that connect to PostgreSQL. */
package dev.assay.cli.backup;

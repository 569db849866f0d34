/** The terminal, users' files and exit statuses, as all commands use them. */
package dev.assay.cli.io;

/** Commands for schedules and their alerts. */
package dev.assay.cli.schedules;

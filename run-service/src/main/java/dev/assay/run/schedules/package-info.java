/** Starts runs on a schedule, and reports each tick. */
package dev.assay.run.schedules;

/** Schedules, their ticks and their rules for alerts. */
package dev.assay.contracts.schedule;

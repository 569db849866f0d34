/** Logs, traces, and the troubles that a service reports. */
package dev.assay.platform.telemetry;

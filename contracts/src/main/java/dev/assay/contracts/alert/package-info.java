/** Alerts, a schedule's history, and webhooks with their signatures. */
package dev.assay.contracts.alert;

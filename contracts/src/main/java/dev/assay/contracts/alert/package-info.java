/** Alerts, their deliveries to webhooks, and a schedule's history. */
package dev.assay.contracts.alert;

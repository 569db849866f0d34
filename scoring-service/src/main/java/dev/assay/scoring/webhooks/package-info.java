/** Delivers alerts to webhooks. */
package dev.assay.scoring.webhooks;

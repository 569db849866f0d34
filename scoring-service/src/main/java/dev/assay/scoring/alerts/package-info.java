/** Holds each scheduled run against its reference, and raises and clears alerts. */
package dev.assay.scoring.alerts;

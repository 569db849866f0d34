/** scoring-service, which turns answers into scores, and scores into metrics, verdicts and alerts. */
package dev.assay.scoring;

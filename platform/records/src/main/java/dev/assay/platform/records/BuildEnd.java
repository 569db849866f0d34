package dev.assay.platform.records;

/** A build has frozen, failed or been cancelled, so the stages can drop what they hold for it. */
public record BuildEnd(String build) {}

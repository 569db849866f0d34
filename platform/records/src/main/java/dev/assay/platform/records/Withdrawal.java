package dev.assay.platform.records;

/** Tells the gateway to make no more calls for a run or build. Those in flight finish; the rest fail as withdrawn. */
public record Withdrawal(String owner) {}

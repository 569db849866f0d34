package dev.assay.suites.statistics;

/** A 95% interval, and the standard error of the estimate within it. */
public record Interval(double stderr, double low, double high) {}

package dev.assay.suites.statistics;

/** An interval, at 95% unless its maker was told otherwise, and the standard error of the estimate within it. */
public record Interval(double stderr, double low, double high) {}

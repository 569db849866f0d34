package dev.assay.contracts.run;

/** How far a run is: in parts while its corpus is built, and then in trials. */
public record Progress(String unit, long done, long total) {}

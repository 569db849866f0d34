package dev.assay.suites.stage;

/**
 * A trivial baseline that every subject is set against, whether or not it is the best.
 *
 * @param name of the further metric that holds a subject's lift over it
 * @param metric one of the suite's main metrics
 */
public record Rival(String name, String metric, String baseline) {}

package dev.assay.contracts.score;

/**
 * A conclusion that a suite draws from a subject's metrics, such as its type of advisor.
 *
 * @param text the conclusion and its evidence, as a sentence
 */
public record Finding(String subject, String variant, String name, String value, String text) {}

package dev.assay.contracts.comparison;

/**
 * One subject under one variant in one run.
 *
 * @param run its id
 * @param name the run's name
 */
public record Side(String run, String name, String subject, String variant) {}

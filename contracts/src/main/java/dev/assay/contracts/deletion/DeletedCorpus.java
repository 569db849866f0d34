package dev.assay.contracts.deletion;

/** The answer to a corpus's deletion, with its hash. */
public record DeletedCorpus(String corpus) {}

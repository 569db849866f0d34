package dev.assay.contracts.source;

import java.time.LocalDate;

/** An investor in a source of trades, with the dates of the first and the last record. */
public record Trader(String investor, LocalDate first, LocalDate last, long records) {}

package dev.assay.contracts.source;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Bars of these symbols (all, when empty), between two dates inclusive, that were known at {@code asOf}. */
public record BarQuery(
        List<String> symbols,
        @Nullable LocalDate from,
        @Nullable LocalDate to,
        @Nullable Instant asOf) {}

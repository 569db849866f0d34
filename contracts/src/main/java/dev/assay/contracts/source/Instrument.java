package dev.assay.contracts.source;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A symbol in a source of prices.
 *
 * @param index whether it is the market's index, which only the synthetic market knows
 */
public record Instrument(
        String symbol, @Nullable String sector, boolean index, LocalDate first, LocalDate last, long bars) {}

package dev.assay.contracts.source;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/**
 * An asset that a source of trades names.
 *
 * @param firstTrades of the first two investors who traded it, the earlier first
 */
public record LoggedAsset(String asset, List<FirstTrade> firstTrades) {
    public record FirstTrade(String investor, LocalDate date) {}

    /** When anybody but this investor first traded it. */
    public Optional<LocalDate> firstTradedByOthers(String investor) {
        return firstTrades.stream()
                .filter(first -> !first.investor().equals(investor))
                .map(FirstTrade::date)
                .findFirst();
    }
}

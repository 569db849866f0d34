package dev.assay.contracts.market;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * News that {@linkplain News#concerns concerns} these symbols, and became known from {@code since} to {@code asOf}
 * inclusive.
 */
public record NewsQuery(
        List<String> symbols,
        @Nullable Instant since,
        @Nullable Instant asOf) {
    public boolean includes(News news) {
        return news.concerns(symbols)
                && (since == null || !news.knownAt().isBefore(since))
                && (asOf == null || !news.knownAt().isAfter(asOf));
    }
}

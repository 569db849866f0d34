package dev.assay.market.vendors;

import dev.assay.contracts.market.Action;
import dev.assay.contracts.market.News;
import dev.assay.contracts.source.Bar;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What one call brought, as the vendor gave it: bars may be unfinished, and anything may be known already.
 *
 * @param resumeAt from when to ask next, at once, because the reply doesn't reach the present
 * @param gap what the vendor won't supply
 */
public record Harvest(
        List<Bar> bars,
        List<News> news,
        List<Action> actions,
        @Nullable Instant resumeAt,
        @Nullable String gap) {
    static Harvest ofBars(List<Bar> bars, @Nullable Instant resumeAt) {
        return new Harvest(bars, List.of(), List.of(), resumeAt, null);
    }

    static Harvest ofNews(List<News> news, @Nullable Instant resumeAt) {
        return new Harvest(List.of(), news, List.of(), resumeAt, null);
    }

    /** A regular and a special dividend of one day become one. */
    static Harvest ofActions(List<Action> actions) {
        Map<Action, Action> merged = new TreeMap<>(Action.ORDER);
        actions.forEach(action -> merged.merge(
                action,
                action,
                (one, other) -> one.type() == Action.Type.SPLIT
                        ? one
                        : new Action(
                                one.symbol(),
                                one.exDate(),
                                one.type(),
                                one.value().add(other.value()),
                                one.knownAt())));
        return new Harvest(List.of(), List.of(), List.copyOf(merged.values()), null, null);
    }
}

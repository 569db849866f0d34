package dev.assay.market.synthetic;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.contracts.source.Instrument;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.contracts.source.SourceKind;
import dev.assay.contracts.source.SourceRef;
import dev.assay.platform.async.Workers;
import dev.assay.platform.source.Content;
import dev.assay.platform.source.QueryParameters;
import dev.assay.platform.source.Sources;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.NotFoundException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the synthetic market that a source's name stands for. */
public final class SyntheticSources {
    private static final int MOST_KEPT = 8;

    /** A feed asks for the same market many times a second. */
    private static final Map<String, SyntheticMarket> KEPT = new ConcurrentHashMap<>();

    private SyntheticSources() {}

    /** Reads the market of this name on a worker, or the imported source if the name is not a synthetic one. */
    public static <T> Uni<T> read(
            String name, @Nullable String version, Function<SyntheticMarket, T> synthetic, Supplier<Uni<T>> imported) {
        Optional<Long> seed = new SourceRef(SourceKind.PRICES, name, 1).syntheticSeed();
        if (seed.isEmpty()) {
            return imported.get();
        }
        Long asked = QueryParameters.number("version", version, 1);
        if (asked != null && asked != 1) {
            throw new NotFoundException("'" + name + "' has only version 1");
        }
        return Workers.call(() -> {
            if (KEPT.size() > MOST_KEPT) {
                KEPT.clear();
            }
            return synthetic.apply(KEPT.computeIfAbsent(name, unused -> make(seed.get(), name)));
        });
    }

    /** The latest version of a source, which for a synthetic name is its only one. */
    public static Uni<SourceInfo> latest(
            SourceKind kind, String name, Function<SyntheticMarket, Content> describe, Sources<?> imported) {
        return read(
                name, null, market -> info(kind, name, market, describe.apply(market)), () -> imported.latest(name));
    }

    /** It was never imported, so its date is that of its last day. */
    private static SourceInfo info(SourceKind kind, String name, SyntheticMarket market, Content content) {
        Instrument any = market.instruments().get(0);
        return new SourceInfo(
                kind,
                name,
                1,
                "sha256:" + content.digest(),
                content.rows(),
                "synthetic: " + content.summary(),
                Market.of(any.symbol()).session(any.last()).end());
    }

    private static SyntheticMarket make(long seed, String name) {
        for (Market market : Market.values()) {
            for (Interval interval : Interval.values()) {
                if (name.endsWith(":" + market.word() + ":" + interval.word())) {
                    return new ExchangeMarket(seed, market, interval);
                }
            }
        }
        return new WeekdayMarket(seed);
    }
}

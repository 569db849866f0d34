package dev.assay.platform.config;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Names;
import dev.assay.contracts.market.FeedInfo;
import dev.assay.platform.config.VendorConfig.Entitlement;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One entry under {@code feeds} in the operator's models file; docs/feeds.md describes each key. */
public record FeedConfig(
        FeedInfo.Kind kind,
        @Nullable List<String> symbols,
        @Nullable LocalDate from,
        @Nullable LocalDate to,
        @Nullable List<LocalDate> closed,
        @Nullable String prices,
        @Nullable String news,
        @Nullable String actions,
        @Nullable Double speed,
        @Nullable Long seed,
        @Nullable Market market,
        @Nullable Interval interval,
        @Nullable List<VendorConfig> vendors,
        @Nullable String delay,
        @Nullable String clock) {
    private static final Pattern TICKER = Pattern.compile("\\d{6}\\.(?:SH|SZ|BJ)|[A-Z]{1,10}(?:[.-][A-Z])?");

    public FeedConfig {
        boolean live = kind == FeedInfo.Kind.LIVE;
        boolean replay = kind == FeedInfo.Kind.REPLAY;
        Checks.only(replay, "kind: replay", "prices, news and actions", prices, news, actions);
        Checks.only(kind == FeedInfo.Kind.SYNTHETIC, "kind: synthetic", "seed and market", seed, market);
        Checks.only(live, "kind: live", "vendors, delay and clock", vendors, delay, clock);
        Checks.only(!live, "kind: replay or synthetic", "to and speed", to, speed);
        BadInput.refuseIf(replay && interval != null, "a replay has the interval of its prices; remove interval");
        BadInput.refuseIf(
                replay && prices == null && (news == null || actions != null),
                "a replay needs prices, or only news: the name of an imported source");
        BadInput.refuseIf(from != null && to != null && to.isBefore(from), "to must not be before from");
        requireSpeed(speed);
        BadInput.refuseIf(
                Checks.duration("delay", delay, Entitlement.DELAY).compareTo(Entitlement.DELAY) < 0
                        && vendors != null
                        && vendors.stream().anyMatch(vendor -> vendor.entitlement() == Entitlement.DELAYED),
                "entitlement: delayed needs a delay of at least 15m, or unfinished bars would count as finished");
        Checks.url("clock", clock);
        if (live) {
            requireLive(
                    Objects.requireNonNullElse(symbols, List.of()),
                    interval,
                    Objects.requireNonNullElse(vendors, List.of()));
        }
    }

    /** The feeds of a models file, by name. Its other sections are not looked at. */
    public static Map<String, FeedConfig> allIn(JsonNode file, String fileName) {
        JsonNode feeds = file.path("feeds");
        BadInput.refuseIf(
                file.hasNonNull("feeds") && !feeds.isObject(), fileName + ".feeds must be a mapping of names to feeds");
        Map<String, FeedConfig> all = new TreeMap<>();
        feeds.properties().forEach(feed -> {
            String where = fileName + ".feeds." + Names.require("feed name", feed.getKey());
            BadInput.refuseIf(feed.getValue().isNull(), where + ".kind is missing");
            all.put(feed.getKey(), Documents.read(feed.getValue(), FeedConfig.class, where));
        });
        return all;
    }

    public static void requireSpeed(@Nullable Double speed) {
        BadInput.refuseIf(
                speed != null && !(speed >= 1 && speed <= 1e12),
                "speed must be from 1 (real time) to 1e12, not " + speed);
    }

    public List<String> allSymbols() {
        return symbols == null
                ? List.of()
                : symbols.stream().distinct().sorted().toList();
    }

    public List<VendorConfig> allVendors() {
        return Objects.requireNonNullElse(vendors, List.of());
    }

    public List<LocalDate> closedDays() {
        return Objects.requireNonNullElse(closed, List.of());
    }

    public Interval barInterval() {
        return Objects.requireNonNullElse(interval, Interval.DAILY);
    }

    /** How long after its end a vendor's bar counts as finished. */
    public Duration barDelay() {
        return Checks.duration("delay", delay, Duration.ofMinutes(15));
    }

    /** By default the least that gives each bar whole and on time. Daily bars need none, so a free key gets them. */
    public Entitlement entitlementAt(VendorConfig vendor) {
        if (vendor.entitlement() != null) {
            return vendor.entitlement();
        }
        if (barInterval() == Interval.DAILY) {
            return Entitlement.HISTORICAL;
        }
        return barDelay().compareTo(Entitlement.DELAY) < 0 ? Entitlement.REALTIME : Entitlement.DELAYED;
    }

    private static void requireLive(List<String> symbols, @Nullable Interval interval, List<VendorConfig> vendors) {
        BadInput.refuseIf(vendors.isEmpty(), "a live feed needs vendors");
        for (String symbol : symbols) {
            BadInput.refuseIf(
                    !TICKER.matcher(String.valueOf(symbol)).matches(),
                    "'" + symbol + "' is not a ticker such as AAPL, BRK-B or 600519.SH");
        }
        Set<Market> markets = symbols.stream().map(Market::of).collect(Collectors.toSet());
        BadInput.refuseIf(markets.size() > 1, "a feed has one market; put American and Chinese symbols in two feeds");
        BadInput.refuseIf(
                vendors.stream()
                                .filter(vendor -> vendor.has(VendorConfig.Fact.BARS))
                                .count()
                        > 1,
                "only one vendor may give bars");
        for (VendorConfig vendor : vendors) {
            String name = vendor.vendor().word();
            BadInput.refuseIf(symbols.isEmpty() && vendor.vendor().isApi(), name + " needs the feed's symbols");
            BadInput.refuseIf(
                    vendor.vendor() == VendorConfig.Name.TUSHARE && markets.contains(Market.US),
                    "tushare has only Chinese symbols");
            BadInput.refuseIf(
                    interval == Interval.HOURLY && markets.contains(Market.CN) && vendor.has(VendorConfig.Fact.BARS),
                    name + " gives only daily bars of Chinese symbols");
            BadInput.refuseIf(
                    !symbols.containsAll(vendor.topics()), "the symbols of " + name + " must be among the feed's");
        }
    }
}

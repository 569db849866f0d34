package dev.assay.market.vendors;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.calendars.Timetable;
import dev.assay.contracts.Ids;
import dev.assay.contracts.market.Action;
import dev.assay.platform.config.FeedConfig;
import dev.assay.platform.config.VendorConfig;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Turns a live feed's configuration into its polls. */
public final class Vendors {
    private static final Duration ACTIONS_PERIOD = Duration.ofDays(1);

    private final FeedConfig feed;
    private final Map<String, String> environment;
    private final Path folder;

    /** @param folder that of the models file, where key files are looked for */
    public Vendors(FeedConfig feed, Map<String, String> environment, Path folder) {
        this.feed = feed;
        this.environment = environment;
        this.folder = folder;
    }

    public Optional<VendorConfig> barVendor() {
        return feed.allVendors().stream()
                .filter(vendor -> vendor.has(VendorConfig.Fact.BARS))
                .findFirst();
    }

    /** Alpha Vantage, the one vendor of hourly bars, starts them on the hour. */
    public Timetable timetable() {
        Market market = feed.allSymbols().stream().map(Market::of).findFirst().orElse(Market.US);
        return new Timetable(market, feed.barInterval(), feed.barInterval() == Interval.HOURLY, feed.closedDays());
    }

    public List<Poll> polls() {
        return feed.allVendors().stream()
                .flatMap(vendor -> polls(vendor).stream())
                .toList();
    }

    private List<Poll> polls(VendorConfig vendor) {
        boolean tushare = vendor.vendor() == VendorConfig.Name.TUSHARE;
        String url = Objects.requireNonNullElse(vendor.url(), tushare ? Tushare.URL : AlphaVantage.URL);
        Line line = new Line(url, () -> key(vendor));
        VendorAccount account = account(vendor, url);
        if (!vendor.vendor().isApi()) {
            return List.of(new Poll(
                    Ids.of(url, vendor.topics()),
                    "news from " + URI.create(url).getHost(),
                    VendorConfig.Fact.NEWS,
                    account,
                    vendor.newsPeriod(),
                    (since, now) -> new Syndication(line, vendor.topics()).news(now)));
        }
        AlphaVantage alphaVantage = new AlphaVantage(line, timetable(), feed.allSymbols(), feed.entitlementAt(vendor));
        List<Poll> polls = new ArrayList<>();
        for (String symbol : feed.allSymbols()) {
            if (vendor.has(VendorConfig.Fact.BARS)) {
                polls.add(new Poll(
                        "bars of " + symbol,
                        VendorConfig.Fact.BARS,
                        account,
                        null,
                        (since, now) -> tushare
                                ? new Tushare(line).bars(symbol, since, now)
                                : alphaVantage.bars(symbol, since, now)));
            }
            if (vendor.has(VendorConfig.Fact.NEWS)) {
                polls.add(new Poll(
                        "news of " + symbol,
                        VendorConfig.Fact.NEWS,
                        account,
                        vendor.newsPeriod(),
                        (since, now) -> alphaVantage.news(symbol, since, now)));
            }
            if (vendor.has(VendorConfig.Fact.ACTIONS) && tushare) {
                polls.add(new Poll(
                        "actions of " + symbol,
                        VendorConfig.Fact.ACTIONS,
                        account,
                        ACTIONS_PERIOD,
                        (since, now) -> new Tushare(line).actions(symbol)));
            } else if (vendor.has(VendorConfig.Fact.ACTIONS)) {
                Stream.of(Action.Type.values())
                        .forEach(type -> polls.add(new Poll(
                                type.word() + "s of " + symbol,
                                VendorConfig.Fact.ACTIONS,
                                account,
                                ACTIONS_PERIOD,
                                (since, now) -> alphaVantage.actions(symbol, type))));
            }
        }
        return polls;
    }

    /** Without a stated limit, those of the vendor's lowest plan hold. */
    private VendorAccount account(VendorConfig vendor, String url) {
        boolean alphaVantage = vendor.vendor() == VendorConfig.Name.ALPHAVANTAGE;
        Integer perDay =
                alphaVantage && vendor.rpm() == null && vendor.perDay() == null ? Integer.valueOf(25) : vendor.perDay();
        String id = Ids.of(
                url,
                String.valueOf(vendor.apiKeyEnv()),
                String.valueOf(vendor.apiKeyFile()),
                String.valueOf(feed.clock()));
        return new VendorAccount(
                id, vendor.vendor().word(), Objects.requireNonNullElse(vendor.rpm(), alphaVantage ? 5 : 50), perDay);
    }

    private String key(VendorConfig vendor) {
        try {
            return (vendor.apiKeyFile() == null
                            ? environment.getOrDefault(Objects.toString(vendor.apiKeyEnv(), ""), "")
                            : Files.readString(folder.resolve(vendor.apiKeyFile())))
                    .strip();
        } catch (IOException unreadable) {
            return "";
        }
    }
}

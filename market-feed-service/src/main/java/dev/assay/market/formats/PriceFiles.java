package dev.assay.market.formats;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.calendars.Slot;
import dev.assay.platform.source.Content;
import dev.assay.platform.tables.InputFile;
import dev.assay.platform.tables.Origin;
import java.time.Instant;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the files of one import of prices. Their bars must be all daily or all hourly. */
public final class PriceFiles {
    private static final int MOST_TIMES_SHOWN = 9;

    private final ImportOptions options;
    private final Instant now;
    private final Set<String> remarks = new LinkedHashSet<>();
    private @Nullable Interval interval;
    private long outsideHours;
    private long withoutPrices;
    private long unfinished;

    public PriceFiles(ImportOptions options, Instant now) {
        this.options = options;
        this.now = now;
    }

    public void read(InputFile upload, Consumer<ReadBar> bars) {
        for (InputFile file : upload.sheets(BarFields.all())) {
            Reading reading = new Reading(file, bars);
            new PriceLayouts(file, options, reading::accept).read();
            reading.finish();
        }
    }

    /** Known once a file has been read. */
    public Interval interval() {
        return Objects.requireNonNull(interval);
    }

    /** How the files were understood, where the user could have meant something else. */
    public List<String> remarks() {
        List<String> all = new ArrayList<>(remarks);
        if (outsideHours > 0) {
            all.add(Content.count(outsideHours, "bar") + " outside trading hours left out");
        }
        if (withoutPrices > 0) {
            all.add(Content.count(withoutPrices, "row") + " without prices left out");
        }
        if (unfinished > 0) {
            all.add(Content.count(unfinished, "unfinished bar") + " of today left out");
        }
        if (options.adjusted() != null) {
            all.add("adjusted: " + options.adjusted().word());
        }
        return all;
    }

    private final class Reading {
        private final InputFile file;
        private final Consumer<ReadBar> bars;

        /** Empty for daily bars. The first row sets it. */
        private @Nullable Map<Market, Hours> hours;

        private final PeriodStarts periodStarts = new PeriodStarts();
        private @Nullable Origin firstWithoutPrices;
        private boolean any;

        Reading(InputFile file, Consumer<ReadBar> bars) {
            this.file = file;
            this.bars = bars;
        }

        void accept(PriceRow row) {
            Origin origin = row.values().origin();
            if (BarFields.hasNoPrices(row.values())) {
                withoutPrices++;
                firstWithoutPrices = Objects.requireNonNullElse(firstWithoutPrices, origin);
                return;
            }
            if (hours == null) {
                // A plain date saves a pass over the file.
                hours = row.stamp().isMidnight() && row.stamp().offset() == null && options.zone() == null
                        ? Map.of()
                        : survey();
                settle(origin, hours.isEmpty() ? Interval.DAILY : Interval.HOURLY);
            }
            Hours own = hours.get(row.market());
            Optional<Slot> slot = own != null
                    ? own.slotAt(row.instant())
                    : Optional.of(
                            row.market()
                                    .session(
                                            row.day()
                                                    .orElseThrow(
                                                            () -> origin.refuse(
                                                                    Origin.quote(row.stamp()
                                                                                    .toString())
                                                                            + " is a time within the day, but the file starts with daily bars; import the two apart"))));
            if (slot.isEmpty()) {
                outsideHours++;
                return;
            }
            if (slot.get().end().isAfter(now)) {
                if (slot.get().date().isAfter(row.market().dateAt(now))) {
                    throw origin.refuse("date " + row.stamp() + " is in the future");
                }
                unfinished++;
                return;
            }
            if (!any && BarFields.countsLots(row)) {
                remarks.add("volumes read as lots of 100");
            }
            any = true;
            ReadBar read = BarFields.read(row, interval(), slot.get());
            periodStarts.add(read.bar());
            bars.accept(read);
        }

        void finish() {
            if (!any && hours == null && firstWithoutPrices != null) {
                throw firstWithoutPrices.refuse("close is missing or zero, here and in every other row");
            }
            if (!any) {
                throw file.refuse("the file holds no bars"
                        + (outsideHours > 0 ? " within trading hours" : unfinished > 0 ? " that have ended" : ""));
            }
            if (interval == Interval.DAILY && periodStarts.areLikely()) {
                throw file.refuse("the bars look weekly or monthly, and dated by their first day, so their closes"
                        + " would be known too early; import daily or hourly bars");
            }
        }

        private void settle(Origin origin, Interval found) {
            if (interval != null && interval != found) {
                throw origin.refuse("these bars are " + found.word() + ", but an earlier file's are " + interval.word()
                        + "; import them under different names");
            }
            interval = found;
        }

        private Map<Market, Hours> survey() {
            Map<Market, Survey> markets = new EnumMap<>(Market.class);
            new PriceLayouts(file, options, row -> {
                        if (!BarFields.hasNoPrices(row.values())) {
                            markets.computeIfAbsent(row.market(), market -> new Survey(row))
                                    .add(row);
                        }
                    })
                    .read();
            Map<Market, Hours> found = new EnumMap<>(Market.class);
            if (markets.values().stream().anyMatch(survey -> survey.intraday)) {
                markets.forEach((market, survey) -> found.put(market, survey.hours()));
            }
            found.values()
                    .forEach(each -> remarks.add(
                            "times read as the " + each.edge().name().toLowerCase(Locale.ROOT) + "s of bars"));
            return found;
        }
    }

    /** The times of day at which a file has one market's rows. */
    private static final class Survey {
        private final PriceRow first;
        private final Set<LocalTime> times = new TreeSet<>();
        private boolean intraday;

        Survey(PriceRow first) {
            this.first = first;
        }

        void add(PriceRow row) {
            times.add(row.timeOfDay());
            intraday |=
                    row.day().isEmpty() || (row.edge() != null && !row.stamp().isMidnight());
        }

        Hours hours() {
            String shown = times.stream()
                            .limit(MOST_TIMES_SHOWN)
                            .map(LocalTime::toString)
                            .collect(Collectors.joining(", "))
                    + (times.size() > MOST_TIMES_SHOWN ? " and later" : "");
            boolean declarable = first.edge() == null
                    && times.size() > 1
                    && Stream.of(Edge.values())
                            .anyMatch(edge ->
                                    Hours.fitting(first.market(), times, edge).isPresent());
            return Hours.fitting(first.market(), times, first.edge())
                    .orElseThrow(() -> first.values()
                            .origin()
                            .refuse("the times (" + shown + " in "
                                    + first.market().zone() + ") "
                                    + (declarable
                                            ? "could mark the starts or the ends of hourly bars; give --times start or --times end"
                                            : "are not those of daily or hourly bars, and no others can be imported")
                                    + ". If they are in another zone, give --zone"));
        }
    }
}

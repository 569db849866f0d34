package dev.assay.suites.market;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.suites.wording.Language;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The keys of {@code generate} that both market suites take. */
public interface MarketOptions {
    @Nullable
    Long seed();

    @Nullable
    Language language();

    @Nullable
    String prices();

    @Nullable
    String news();

    @Nullable
    String actions();

    /** Of the synthetic market. Imported prices and feeds have their own. */
    @Nullable
    Market market();

    /** As {@link #market}. */
    @Nullable
    Interval interval();

    @Nullable
    List<String> symbols();

    @Nullable
    String benchmark();

    @Nullable
    LocalDate from();

    @Nullable
    LocalDate to();

    @Nullable
    Integer steps();

    @Nullable
    Integer lookback();
}

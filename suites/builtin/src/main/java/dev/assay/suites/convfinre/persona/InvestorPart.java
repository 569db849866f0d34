package dev.assay.suites.convfinre.persona;

import dev.assay.contracts.Ids;
import dev.assay.contracts.source.SourceReader;
import dev.assay.contracts.source.SourceRef;
import dev.assay.suites.convfinre.market.Closes;
import dev.assay.suites.convfinre.utility.FitMode;
import dev.assay.suites.wording.Language;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * One part of a build: one investor.
 *
 * @param index the investor's place among the imported or simulated ones, from 0
 * @param choices null for a simulated investor, who decides on each day from the eighth to {@code to}
 * @param from the first day of the first window
 * @param narrator null for the template
 */
public record InvestorPart(
        String investor,
        int index,
        @Nullable SourceRef choices,
        SourceRef prices,
        List<String> tickers,
        LocalDate from,
        LocalDate to,
        long seed,
        FitMode fit,
        Language language,
        @Nullable String narrator) {

    public Closes closes(SourceReader sources) {
        return Closes.read(sources, prices, tickers, from, to);
    }

    /** A stream of its own for each use, so that adding investors or steps changes no other draw. */
    public Random random(String use) {
        return new Random(Ids.seed(seed, choices == null ? index : investor, use));
    }
}

package dev.assay.suites.convfinre.plan;

import dev.assay.contracts.source.SourceRef;
import dev.assay.suites.convfinre.market.Closes;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A build's investors.
 *
 * @param closes of their candidates; where each has a market, of a like one with the same days
 * @param steps those of each simulated investor; null for real ones, whose counts may differ
 */
record Cohort(Closes closes, List<Member> members, @Nullable Integer steps, List<String> notes) {
    /** The days are those whose closes the investor's steps need. */
    record Member(String name, SourceRef prices, List<String> tickers, LocalDate from, LocalDate to) {}

    int gaps() {
        return closes.gaps(
                Collections.min(members.stream().map(Member::from).toList()),
                Collections.max(members.stream().map(Member::to).toList()));
    }
}

package dev.assay.suites.forecast;

import dev.assay.calendars.Slot;
import dev.assay.suites.market.Candle;
import dev.assay.suites.market.Chart;
import dev.assay.suites.market.Setting;
import dev.assay.suites.market.Tape;
import dev.assay.suites.stage.Context;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Optional;

/**
 * The bar whose close is asked for. In a live run, this reference stands for the gold until that bar is published.
 *
 * @param setting with one symbol
 * @param cutoff the bar before it
 */
record Target(Setting setting, Slot cutoff, Slot slot) {
    String symbol() {
        return setting.symbols().get(0);
    }

    /** Empty without the bar of the cutoff. A benchmark without it is left out, since its indicators bear no date. */
    Optional<Context> question(Tape tape, Instant newsUpTo) {
        Optional<Chart> benchmark = Optional.ofNullable(setting.benchmark())
                .filter(other ->
                        !other.equals(symbol()) && tape.candle(other, cutoff).isPresent())
                .flatMap(other -> tape.chart(other, cutoff, setting));
        return tape.candle(symbol(), cutoff)
                .flatMap(unused -> tape.chart(symbol(), cutoff, setting))
                .map(chart -> new Question(
                                setting, setting.label(slot), chart, benchmark.orElse(null), tape.headlinesAt(newsUpTo))
                        .context());
    }

    /** Empty without both bars. A split between them is undone, so that both closes are on the basis that was shown. */
    Optional<Gold> gold(Tape tape) {
        BigDecimal shares = tape.splitFactor(symbol(), cutoff.date(), slot.date());
        return tape.candle(symbol(), cutoff)
                .flatMap(last -> tape.candle(symbol(), slot)
                        .map(next -> new Gold(next.close().multiply(shares, Candle.DIGITS), last.close())));
    }
}

package dev.assay.suites.portfolio.broker;

import dev.assay.calendars.Market;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.util.Optional;

/** Where a symbol is listed, which decides its lots and its price limits. */
enum Board {
    US(1, 1),
    MAIN(100, 100),
    CHINEXT(100, 100),
    STAR(200, 1),
    BEIJING(100, 1),
    FUND(100, 100),
    /** It can't be bought, so it stands for a fund that tracks it. */
    INDEX(1, 1);

    private static final LocalDate CHINEXT_REFORM = LocalDate.of(2020, 8, 24);

    final BigDecimal least;
    final BigDecimal step;

    Board(int least, int step) {
        this.least = BigDecimal.valueOf(least);
        this.step = BigDecimal.valueOf(step);
    }

    static Board of(String symbol) {
        if (Market.of(symbol) == Market.US) {
            return US;
        }
        if (symbol.matches("000\\d+\\.SH|399.*|899.*")) {
            return INDEX;
        }
        if (symbol.matches(".*\\.BJ|[48].*|92.*")) {
            return BEIJING;
        }
        if (symbol.matches("5.*|1[568].*")) {
            return FUND;
        }
        return symbol.matches("68[89].*") ? STAR : symbol.startsWith("30") ? CHINEXT : MAIN;
    }

    boolean isChineseStock() {
        return this != US && this != FUND && this != INDEX;
    }

    /** The highest price at which it may trade that day for a buyer, or the lowest for a seller. */
    Optional<BigDecimal> limit(Order.Side side, BigDecimal previousClose, LocalDate date) {
        int percent = switch (this) {
            case US, INDEX -> 0;
            case MAIN, FUND -> 10;
            case CHINEXT -> date.isBefore(CHINEXT_REFORM) ? 10 : 20;
            case STAR -> 20;
            case BEIJING -> 30;
        };
        BigDecimal factor = BigDecimal.valueOf(side == Order.Side.BUY ? 100L + percent : 100L - percent, 2);
        return percent == 0
                ? Optional.empty()
                : Optional.of(previousClose.multiply(factor).setScale(this == FUND ? 3 : 2, RoundingMode.HALF_UP));
    }
}

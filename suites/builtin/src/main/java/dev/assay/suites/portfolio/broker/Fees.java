package dev.assay.suites.portfolio.broker;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** What a trade costs on its date. The rates and their sources are in docs/suites/portfolio.md. */
final class Fees {
    private static final NavigableMap<LocalDate, BigDecimal> SEC_A_MILLION = rates(
            "22.10",
            "2021-02-25",
            "5.10",
            "2022-05-14",
            "22.90",
            "2023-02-27",
            "8.00",
            "2024-05-22",
            "27.80",
            "2025-05-14",
            "0",
            "2026-04-04",
            "20.60");
    private static final NavigableMap<LocalDate, BigDecimal> FINRA_A_SHARE =
            rates("0.000166", "2026-01-01", "0.000195", "2026-10-01", "0", "2027-01-01", "0.000195");
    private static final NavigableMap<LocalDate, BigDecimal> FINRA_CAP = rates("8.30", "2026-01-01", "9.79");
    private static final NavigableMap<LocalDate, BigDecimal> STAMP_DUTY = rates("0.001", "2023-08-28", "0.0005");
    private static final NavigableMap<LocalDate, BigDecimal> TRANSFER = rates("0.00002", "2022-04-29", "0.00001");
    private static final BigDecimal US_A_SHARE = new BigDecimal("0.005");
    private static final BigDecimal CN_COMMISSION = new BigDecimal("0.0008");
    private static final BigDecimal CN_LEAST = BigDecimal.valueOf(5);

    private Fees() {}

    /** Each fee is rounded to the cent. */
    static BigDecimal of(Board board, Order.Side side, BigDecimal shares, BigDecimal value, LocalDate date) {
        List<BigDecimal> fees = new ArrayList<>();
        if (board == Board.US) {
            fees.add(shares.multiply(US_A_SHARE).max(BigDecimal.ONE));
            if (side == Order.Side.SELL) {
                fees.add(value.multiply(on(date, SEC_A_MILLION)).movePointLeft(6));
                fees.add(shares.multiply(on(date, FINRA_A_SHARE)).min(on(date, FINRA_CAP)));
            }
        } else {
            fees.add(value.multiply(CN_COMMISSION).max(CN_LEAST));
            if (board.isChineseStock()) {
                fees.add(value.multiply(on(date, TRANSFER)));
                fees.add(side == Order.Side.SELL ? value.multiply(on(date, STAMP_DUTY)) : BigDecimal.ZERO);
            }
        }
        return Money.sum(fees, Money::cents);
    }

    /** China taxes a share's dividends when it is sold, by how long it was held. */
    static BigDecimal dividendTax(Board board, Position.Lot lot, LocalDate sold) {
        if (!board.isChineseStock() || sold.isAfter(lot.bought().plusYears(1))) {
            return BigDecimal.ZERO;
        }
        return Money.cents(lot.dividends()
                .multiply(new BigDecimal(sold.isAfter(lot.bought().plusMonths(1)) ? "0.1" : "0.2")));
    }

    private static BigDecimal on(LocalDate date, NavigableMap<LocalDate, BigDecimal> rates) {
        return Objects.requireNonNull(rates.floorEntry(date)).getValue();
    }

    /** The earliest rate, and then each date with the rate that holds from it. */
    private static NavigableMap<LocalDate, BigDecimal> rates(String earliest, String... changes) {
        NavigableMap<LocalDate, BigDecimal> rates = new TreeMap<>(Map.of(LocalDate.MIN, new BigDecimal(earliest)));
        for (int at = 0; at < changes.length; at += 2) {
            rates.put(LocalDate.parse(changes[at]), new BigDecimal(changes[at + 1]));
        }
        return rates;
    }
}

package dev.assay.suites.mila.evidence;

import dev.assay.contracts.source.Activity;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;

/** One execution, on its trading day. */
public record Trade(LocalDate day, boolean buy, String asset, BigDecimal quantity, BigDecimal price) {

    public static Trade of(Activity record) {
        return new Trade(
                Days.of(record),
                record.kind() == Activity.Kind.BUY,
                Objects.requireNonNull(record.asset()),
                Objects.requireNonNull(record.quantity()),
                Objects.requireNonNull(record.price()));
    }

    public static List<Trade> among(List<Activity> records) {
        return records.stream()
                .filter(record -> record.kind().isTrade())
                .map(Trade::of)
                .toList();
    }

    public double amount() {
        return quantity.multiply(price).doubleValue();
    }

    /** Positive for a purchase. */
    public double signedAmount() {
        return buy ? amount() : -amount();
    }
}

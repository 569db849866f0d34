package dev.assay.suites.mila.evidence;

import dev.assay.contracts.source.Activity;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What an investor holds. A log may lack earlier purchases, so a sale takes a position no lower than zero.
 *
 * @param cash unknown until a record states a balance
 */
public record Book(
        SortedMap<String, Position> positions, @Nullable BigDecimal cash) {
    public static final Book EMPTY = new Book(Collections.emptySortedMap(), null);

    /**
     * A quantity above zero.
     *
     * @param cost the mean price paid
     * @param price the last at which the investor traded it
     */
    public record Position(
            BigDecimal quantity,
            @Nullable Double cost,
            @Nullable Double price) {}

    public BigDecimal quantity(String asset) {
        Position position = positions.get(asset);
        return position == null ? BigDecimal.ZERO : position.quantity();
    }

    public Book after(List<Activity> records) {
        if (records.isEmpty()) {
            return this;
        }
        SortedMap<String, Position> held = new TreeMap<>(positions);
        BigDecimal balance = cash;
        for (Activity record : records) {
            if (record.kind().isTrade()) {
                Trade trade = Trade.of(record);
                held.compute(trade.asset(), (asset, before) -> after(before, trade));
                BigDecimal amount = trade.quantity().multiply(trade.price());
                balance = balance == null ? null : balance.add(trade.buy() ? amount.negate() : amount);
            } else if (record.kind() == Activity.Kind.HOLDING) {
                held.compute(record.asset(), (asset, before) -> stated(before, record));
            } else if (record.kind() == Activity.Kind.CASH) {
                balance = record.amount();
            } else if (record.kind() == Activity.Kind.TRANSFER && balance != null) {
                balance = balance.add(record.amount());
            }
        }
        return new Book(held, balance);
    }

    private static @Nullable Position after(@Nullable Position before, Trade trade) {
        double price = trade.price().doubleValue();
        if (before == null) {
            return trade.buy() ? position(trade.quantity(), price, price) : null;
        }
        if (!trade.buy()) {
            return position(before.quantity().subtract(trade.quantity()), before.cost(), price);
        }
        BigDecimal quantity = before.quantity().add(trade.quantity());
        return position(
                quantity,
                before.cost() == null
                        ? null
                        : (before.cost() * before.quantity().doubleValue() + trade.amount()) / quantity.doubleValue(),
                price);
    }

    /** A statement gives the quantity, and need not repeat the prices that are known. */
    private static @Nullable Position stated(@Nullable Position before, Activity statement) {
        Position known = Objects.requireNonNullElse(before, new Position(BigDecimal.ZERO, null, null));
        Double cost = statement.price() == null
                ? known.cost()
                : (Double) statement.price().doubleValue();
        return position(
                Objects.requireNonNull(statement.quantity()), cost, known.price() == null ? cost : known.price());
    }

    private static @Nullable Position position(BigDecimal quantity, @Nullable Double cost, @Nullable Double price) {
        return quantity.signum() > 0 ? new Position(quantity, cost, price) : null;
    }
}

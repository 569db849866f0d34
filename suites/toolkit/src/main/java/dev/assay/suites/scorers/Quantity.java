package dev.assay.suites.scorers;

import java.util.Optional;

/**
 * A sign, a currency, digits, a scale and a unit, as one token of a text.
 *
 * @param amount empty when the digits make no number, as 1.2.3 does not
 * @param nameLike whether it is spelt like a year or a name, as 2018 and 3M are
 */
record Quantity(int start, int end, Optional<Amount> amount, boolean money, boolean nameLike) {

    Unit unit() {
        return amount.map(Amount::unit).orElse(Unit.ONE);
    }

    /** Money, or so much of something that it has a scale word. */
    boolean isSum() {
        return money || unit().isScale();
    }

    boolean restates(Quantity other) {
        return amount.isPresent() && other.amount.filter(amount.get()::restates).isPresent();
    }
}

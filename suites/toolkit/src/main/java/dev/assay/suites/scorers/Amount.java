package dev.assay.suites.scorers;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * A number as it was written.
 *
 * @param figure 1.5 for "$1.5 million", and 35 for 35%
 * @param signImplied whether it is negative only by its brackets or by a word such as "loss"
 */
public record Amount(BigDecimal figure, Unit unit, boolean signImplied) {

    private static final int MOST_PLAIN_DIGITS = 40;

    public Amount {
        figure = figure.stripTrailingZeros();
    }

    public Amount(BigDecimal figure) {
        this(figure, Unit.ONE, false);
    }

    /** Reads a value that must be one number. */
    public static Optional<Amount> of(String text) {
        return Numbers.in(ReplyText.normalised(text));
    }

    /** With a scale applied, but 35 for 35%. */
    public BigDecimal value() {
        return unit.isScale() ? inOnes() : figure;
    }

    @Override
    public String toString() {
        BigDecimal value = value();
        return (Math.abs(value.scale()) > MOST_PLAIN_DIGITS ? value.toString() : value.toPlainString()) + unit.sign;
    }

    /** What this may mean beside the gold's {@link #value}, when nothing is known of the question. */
    public List<BigDecimal> readingsFor(Amount gold) {
        return readingsFor(gold, Asked.NOTHING);
    }

    /** What this may mean beside the gold's {@link #value}. The first reading is the plainest. */
    List<BigDecimal> readingsFor(Amount gold, Asked asked) {
        return readings(gold, asked, (meaning, ofGold) -> meaning);
    }

    /** The same, rounded to so many places of the question's unit, or else of the gold's. */
    List<BigDecimal> roundedFor(Amount gold, Asked asked, int places) {
        return readings(gold, asked, (meaning, ofGold) -> {
            Unit counted = asked.unit() == Unit.ONE ? ofGold : asked.unit();
            return meaning.setScale(places - counted.power, RoundingMode.HALF_UP);
        });
    }

    private List<BigDecimal> readings(Amount gold, Asked asked, BiFunction<BigDecimal, Unit, BigDecimal> rounding) {
        List<BigDecimal> meanings = new ArrayList<>();
        if (unit == Unit.ONE) {
            meanings.add(figure.scaleByPowerOfTen(gold.unit.isFraction() ? gold.unit.power : asked.unit().power));
        }
        meanings.add(inOnes());
        List<BigDecimal> readings = new ArrayList<>();
        for (Unit ofGold : unitsOf(gold, asked)) {
            meanings.forEach(
                    meaning -> readings.add(rounding.apply(meaning, ofGold).scaleByPowerOfTen(-ofGold.power)));
        }
        if ((signImplied || gold.signImplied) && asked.wantsSize()) {
            readings.addAll(readings.stream().map(BigDecimal::negate).toList());
        }
        return readings;
    }

    /** Whether the two are one value, of which one may be rounded or lack its unit. */
    boolean restates(Amount other) {
        BigDecimal rounding = lastPlace().max(other.lastPlace()).multiply(new BigDecimal("0.5"));
        return inOnes().subtract(other.inOnes()).abs().compareTo(rounding) <= 0
                || (figure.compareTo(other.figure) == 0 && (unit == Unit.ONE || other.unit == Unit.ONE));
    }

    /** Whether the two have nearly the same digits at another power of ten, as a figure has before and after it is converted. */
    boolean rescales(Amount other) {
        double ratio = Math.log10(figure.doubleValue() / other.figure.doubleValue());
        return Math.abs(ratio) > 1.5 && Math.abs(ratio - Math.rint(ratio)) < 0.002;
    }

    BigDecimal inOnes() {
        return figure.scaleByPowerOfTen(unit.power);
    }

    /** A gold often leaves out its percent sign, but unasked 0.07% never passes for 0.07, which is 7%. */
    private List<Unit> unitsOf(Amount gold, Asked asked) {
        if (gold.unit != Unit.ONE) {
            return List.of(gold.unit.isFraction() ? gold.unit : Unit.ONE);
        }
        List<Unit> units = new ArrayList<>(asked.goldUnits());
        boolean signLeftOut =
                unit.isFraction() && (unit != Unit.PERCENT || gold.figure.abs().compareTo(BigDecimal.ONE) >= 0);
        if (signLeftOut && units.stream().noneMatch(Unit::isFraction) && units.contains(Unit.ONE)) {
            units.add(unit);
        }
        return units;
    }

    private BigDecimal lastPlace() {
        return BigDecimal.ONE.scaleByPowerOfTen(unit.power - Math.max(0, figure.scale()));
    }
}

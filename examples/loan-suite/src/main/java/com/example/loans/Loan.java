package com.example.loans;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;

/**
 * A fixed-rate loan that is repaid in equal monthly payments.
 *
 * @param principal in whole dollars
 * @param basisPoints the nominal rate for a year
 */
record Loan(int principal, int basisPoints, int years) {
    /** The name of the block of an item's context that holds it. */
    static final String BLOCK = "loan";

    private static final List<Integer> TERMS = List.of(1, 5, 15, 30);
    private static final MathContext DIGITS = MathContext.DECIMAL128;

    /** From $5,000 to $500,000, at 2% to 12%. */
    static Loan draw(Random random) {
        return new Loan(
                1000 * (5 + random.nextInt(496)),
                200 + 5 * random.nextInt(201),
                TERMS.get(random.nextInt(TERMS.size())));
    }

    /** By the annuity formula. */
    BigDecimal payment() {
        BigDecimal discount = BigDecimal.ONE.add(monthlyRate()).pow(-12 * years, DIGITS);
        return cents(firstInterest().divide(BigDecimal.ONE.subtract(discount), DIGITS));
    }

    /** A rule of thumb: an equal part of the principal, plus interest on this share of it. */
    BigDecimal paymentWithInterestOn(BigDecimal share) {
        BigDecimal part = BigDecimal.valueOf(principal).divide(BigDecimal.valueOf(12L * years), DIGITS);
        return cents(part.add(firstInterest().multiply(share)));
    }

    BigDecimal percent() {
        return BigDecimal.valueOf(basisPoints, 2);
    }

    private BigDecimal monthlyRate() {
        return percent().divide(BigDecimal.valueOf(1200), DIGITS);
    }

    private BigDecimal firstInterest() {
        return BigDecimal.valueOf(principal).multiply(monthlyRate());
    }

    private static BigDecimal cents(BigDecimal amount) {
        return amount.setScale(2, RoundingMode.HALF_UP);
    }
}

package dev.assay.suites.convfinre.utility;

/** How much an investor dislikes variance (lambda) and drawdown (gamma). */
public record Aversion(double lambda, double gamma) {
    public static final Aversion NONE = new Aversion(0, 0);
}

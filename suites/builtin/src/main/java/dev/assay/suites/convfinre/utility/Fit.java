package dev.assay.suites.convfinre.utility;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Finds the aversion that best explains some choices: the minimum of their penalised negative log-likelihood, which is
 * strictly convex, on [0, 20]². This is Newton's method with each step solved within the box. A general optimiser only
 * comes near a bound, and a parameter of 1e-12 where 0 is right would reorder the whole safety view.
 */
public final class Fit {
    static final double MAX = 20;
    private static final double PENALTY = 0.01;
    private static final double PRECISION = 1e-10;
    private static final double ROUNDING = 1e-12;
    private static final int MAX_STEPS = 200;

    /** The choice is the stock's place in the window. */
    public record Observation(Utilities utilities, int choice) {}

    private Fit() {}

    /** No choices give no aversion. */
    public static Aversion of(List<Observation> observations) {
        Quadratic here = around(Aversion.NONE, observations);
        for (int step = 0; step < MAX_STEPS; step++) {
            Aversion target = here.lowestInBox();
            if (Math.abs(target.lambda() - here.at.lambda()) + Math.abs(target.gamma() - here.at.gamma()) < PRECISION) {
                return new Aversion(snap(target.lambda()), snap(target.gamma()));
            }
            Quadratic next = around(target, observations);
            while (next.loss > here.loss + ROUNDING * (1 + here.loss)) {
                next = around(halfway(here.at, next.at), observations);
            }
            here = next;
        }
        throw new IllegalStateException("the fit of " + observations.size() + " choices did not converge");
    }

    static double loss(Aversion aversion, List<Observation> observations) {
        return around(aversion, observations).loss;
    }

    private static double snap(double parameter) {
        return parameter < PRECISION ? 0 : parameter;
    }

    private static Aversion halfway(Aversion a, Aversion b) {
        return new Aversion((a.lambda() + b.lambda()) / 2, (a.gamma() + b.gamma()) / 2);
    }

    private static Quadratic around(Aversion at, List<Observation> observations) {
        Quadratic quadratic = new Quadratic(at);
        observations.forEach(quadratic::add);
        return quadratic;
    }

    /** The loss at one point, with its first and second derivatives in lambda (l) and gamma (g). */
    private static final class Quadratic {
        private final Aversion at;
        private double loss;
        private double dl;
        private double dg;
        private double dll = 2 * PENALTY;
        private double dgg = 2 * PENALTY;
        private double dlg;

        Quadratic(Aversion at) {
            this.at = at;
            loss = PENALTY * (at.lambda() * at.lambda() + at.gamma() * at.gamma());
            dl = 2 * PENALTY * at.lambda();
            dg = 2 * PENALTY * at.gamma();
        }

        void add(Observation observation) {
            Utilities stocks = observation.utilities();
            double[] utility = stocks.utility(at);
            double logTotal = Utilities.logSumExp(utility);
            double meanV = 0;
            double meanD = 0;
            for (int i = 0; i < utility.length; i++) {
                double probability = StrictMath.exp(utility[i] - logTotal);
                double v = stocks.variance[i] - stocks.variance[observation.choice()];
                double d = stocks.drawdown[i] - stocks.drawdown[observation.choice()];
                meanV += probability * v;
                meanD += probability * d;
                dll += probability * v * v;
                dgg += probability * d * d;
                dlg += probability * v * d;
            }
            loss += logTotal - utility[observation.choice()];
            dl -= meanV;
            dg -= meanD;
            dll -= meanV * meanV;
            dgg -= meanD * meanD;
            dlg -= meanV * meanD;
        }

        /** The free minimum if it lies in the box, and else the lowest point of the four edges. */
        Aversion lowestInBox() {
            double determinant = dll * dgg - dlg * dlg;
            double lambda = at.lambda() - (dgg * dl - dlg * dg) / determinant;
            double gamma = at.gamma() - (dll * dg - dlg * dl) / determinant;
            if (lambda == clamp(lambda) && gamma == clamp(gamma)) {
                return new Aversion(lambda, gamma);
            }
            return Collections.min(
                    List.of(withLambda(0), withLambda(MAX), withGamma(0), withGamma(MAX)),
                    Comparator.comparingDouble(this::rise));
        }

        private Aversion withLambda(double lambda) {
            return new Aversion(lambda, clamp(at.gamma() - (dg + dlg * (lambda - at.lambda())) / dgg));
        }

        private Aversion withGamma(double gamma) {
            return new Aversion(clamp(at.lambda() - (dl + dlg * (gamma - at.gamma())) / dll), gamma);
        }

        private double rise(Aversion to) {
            double l = to.lambda() - at.lambda();
            double g = to.gamma() - at.gamma();
            return dl * l + dg * g + (dll * l * l + dgg * g * g) / 2 + dlg * l * g;
        }

        private static double clamp(double parameter) {
            return Math.max(0, Math.min(MAX, parameter));
        }
    }
}

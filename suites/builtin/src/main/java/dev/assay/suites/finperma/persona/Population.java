package dev.assay.suites.finperma.persona;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.source.Sector;
import dev.assay.suites.finperma.persona.Investor.Education;
import dev.assay.suites.finperma.persona.Marginals.Band;
import dev.assay.suites.finperma.persona.Marginals.Variable;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.hipparchus.exception.MathIllegalArgumentException;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.special.Erf;

/** Draws investors from a Gaussian copula. {@link Random} and {@link StrictMath} give the same ones on every JVM. */
public final class Population {
    private static final int VARIABLES = Variable.values().length;

    private final Marginals marginals;
    private final RealMatrix factor;

    public Population(Marginals marginals) {
        this.marginals = marginals;
        factor = factor(marginals.correlations());
    }

    /** @throws BadInput if no population can have all these correlations */
    static RealMatrix factor(List<Marginals.Correlation> correlations) {
        RealMatrix matrix = MatrixUtils.createRealIdentityMatrix(VARIABLES);
        List<Variable> order = List.of(Variable.values());
        for (Marginals.Correlation pair : correlations) {
            matrix.setEntry(order.indexOf(pair.of()), order.indexOf(pair.with()), pair.is());
            matrix.setEntry(order.indexOf(pair.with()), order.indexOf(pair.of()), pair.is());
        }
        try {
            return new CholeskyDecomposition(matrix).getL();
        } catch (MathIllegalArgumentException e) {
            throw new BadInput(
                    "correlations contradict each other (their matrix is not positive definite); weaken some", e);
        }
    }

    public Investor draw(String id, Random random) {
        Normals drawn = normals(random);
        int age = (int) inBands(marginals.age(), drawn.u(Variable.AGE));
        Education education = Weighted.pick(
                        List.copyOf(marginals.education().entrySet()), Map.Entry::getValue, drawn.u(Variable.EDUCATION))
                .getKey();
        Marginals.Assets assets = marginals.assets();
        double literacy = marginals.literacy().mean() + marginals.literacy().sd() * drawn.z(Variable.LITERACY);
        Marginals.Risk range = marginals.risk();
        int risk = State.hundredths(range.from() + (range.to() - range.from()) * drawn.u(Variable.RISK));
        double activity = drawn.score(Variable.ACTIVITY);
        return new Investor(
                id,
                age,
                random.nextDouble() * 100 < marginals.male() ? Investor.Sex.MALE : Investor.Sex.FEMALE,
                thousands(inBands(marginals.income(), drawn.u(Variable.INCOME))),
                education,
                thousands(Math.max(
                        (double) assets.least(),
                        assets.median() * StrictMath.exp(assets.sigma() * drawn.z(Variable.ASSETS)))),
                (int) Math.round(Math.max(0, Math.min(100, literacy))),
                experience(age, drawn.u(Variable.EXPERIENCE)),
                risk,
                activity,
                new Investor.Traits(
                        drawn.score(Variable.OPENNESS),
                        drawn.score(Variable.CONSCIENTIOUSNESS),
                        drawn.score(Variable.EXTRAVERSION),
                        drawn.score(Variable.AGREEABLENESS),
                        drawn.score(Variable.NEUROTICISM)),
                marginals.types().of(activity, risk),
                option(marginals.jobs(), age, education, random),
                option(marginals.goals(), age, education, random),
                sectors(random));
    }

    public State initialState(Investor investor) {
        Marginals.Holdings holdings = marginals.sectors();
        Map<Sector, Integer> affinities = new EnumMap<>(Sector.class);
        for (Sector sector : Sector.values()) {
            affinities.put(
                    sector,
                    State.hundredths(
                            investor.sectors().contains(sector) ? holdings.heldAffinity() : holdings.otherAffinity()));
        }
        return new State(investor.risk(), State.hundredths(marginals.cashNeed()), affinities);
    }

    private Normals normals(Random random) {
        double[] independent = new double[VARIABLES];
        Arrays.setAll(independent, unused -> random.nextGaussian());
        double[] correlated = factor.operate(independent);
        Map<Variable, Double> values = new EnumMap<>(Variable.class);
        for (Variable variable : Variable.values()) {
            values.put(variable, correlated[values.size()]);
        }
        return new Normals(values);
    }

    /** The value at the quantile u. Within a band, low values are likelier: their logarithm is uniform. */
    private static double inBands(List<Band> bands, double u) {
        double left = u * 100;
        for (Band band : bands) {
            if (left < band.share()) {
                return band.from() * StrictMath.pow((double) band.below() / band.from(), left / band.share());
            }
            left -= band.share();
        }
        return bands.get(bands.size() - 1).below() - 1;
    }

    private double experience(int age, double u) {
        Marginals.Experience rule = marginals.experience();
        double years = Math.min(rule.most() * StrictMath.pow(u, rule.power()), Math.max(0, age - rule.fromAge()));
        return Math.round(years * 10) / 10.0;
    }

    private static <T> T option(Map<T, Marginals.Option> options, int age, Education education, Random random) {
        return Weighted.pick(
                        List.copyOf(options.entrySet()),
                        each -> each.getValue().weightFor(age, education),
                        random.nextDouble())
                .getKey();
    }

    private List<Sector> sectors(Random random) {
        Marginals.Holdings holdings = marginals.sectors();
        List<Sector> all = Arrays.asList(Sector.values());
        Collections.shuffle(all, random);
        return List.copyOf(all.subList(0, holdings.least() + random.nextInt(holdings.most() - holdings.least() + 1)));
    }

    /** Rounds down, so that an amount stays in its band. */
    private static long thousands(double amount) {
        return ((long) (amount / 1000)) * 1000;
    }

    private record Normals(Map<Variable, Double> values) {
        double z(Variable variable) {
            return Objects.requireNonNull(values.get(variable));
        }

        double u(Variable variable) {
            return (1 + Erf.erf(z(variable) / StrictMath.sqrt(2))) / 2;
        }

        /** Rounded before any rule reads it, so that an audit can redo the sums from what it shows. */
        double score(Variable variable) {
            return Math.round(u(variable) * 1000) / 1000.0;
        }
    }
}

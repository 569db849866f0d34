package dev.assay.suites.finperma.persona;

import com.fasterxml.jackson.databind.EnumNamingStrategies.KebabCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.source.Sector;
import dev.assay.suites.finperma.persona.Investor.Education;
import dev.assay.suites.finperma.persona.Investor.Goal;
import dev.assay.suites.finperma.persona.Investor.Job;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@code personas} part of the coefficient file, which explains each field. */
public record Marginals(
        List<Band> age,
        double male,
        List<Band> income,
        Map<Education, Double> education,
        Assets assets,
        Literacy literacy,
        Experience experience,
        Risk risk,
        List<Correlation> correlations,
        Types types,
        Map<Job, Option> jobs,
        Map<Goal, Option> goals,
        Holdings sectors,
        double cashNeed) {

    public Marginals {
        Checks.percentages("age", age.stream().map(Band::share).toList());
        Checks.percentages("income", income.stream().map(Band::share).toList());
        Checks.percentages("education", education.values());
        Checks.between("male", male, 0, 100);
        Checks.share("cashNeed", cashNeed);
        education = new EnumMap<>(education);
        jobs = new EnumMap<>(jobs);
        goals = new EnumMap<>(goals);
        for (Band band : age) {
            Checks.between("an age", band.from(), 18, 100);
            Checks.between("an age", band.below(), 18, 100);
            for (int years = band.from(); years < band.below(); years++) {
                requireOpen("job", jobs.values(), years);
                requireOpen("goal", goals.values(), years);
            }
        }
        if (correlations.stream()
                        .map(each -> Set.of(each.of(), each.with()))
                        .distinct()
                        .count()
                < correlations.size()) {
            throw new BadInput("correlations name a pair twice");
        }
        Population.factor(correlations);
    }

    private static void requireOpen(String what, Collection<Option> options, int age) {
        if (options.stream().allMatch(option -> option.weightFor(age, Education.SCHOOL) == 0)) {
            throw new BadInput("no " + what + " is open to everyone aged " + age);
        }
    }

    /** The variables that are drawn together. */
    @EnumNaming(KebabCaseStrategy.class)
    public enum Variable {
        AGE,
        INCOME,
        EDUCATION,
        ASSETS,
        LITERACY,
        EXPERIENCE,
        RISK,
        ACTIVITY,
        OPENNESS,
        CONSCIENTIOUSNESS,
        EXTRAVERSION,
        AGREEABLENESS,
        NEUROTICISM
    }

    public record Band(int from, int below, double share) {
        public Band {
            BadInput.requireAtLeast("from", from, 1);
            BadInput.requireAtLeast("below", below, from + 1L);
        }
    }

    public record Assets(double median, double sigma, long least) {
        public Assets {
            BadInput.requireAtLeast("median", median, 1000);
            Checks.between("sigma", sigma, 0, 3);
            BadInput.requireAtLeast("least", least, 1000);
        }
    }

    public record Literacy(double mean, double sd) {
        public Literacy {
            Checks.between("mean", mean, 0, 100);
            Checks.between("sd", sd, 0, 100);
        }
    }

    public record Experience(double most, double power, int fromAge) {
        public Experience {
            Checks.between("most", most, 0, 100);
            Checks.between("power", power, 0, 10);
            Checks.between("fromAge", fromAge, 0, 100);
        }
    }

    public record Risk(double from, double to) {
        public Risk {
            Checks.share("from", from);
            Checks.between("to", to, from, 1);
        }
    }

    public record Correlation(Variable of, Variable with, double is) {
        public Correlation {
            Checks.between("a correlation", is, -1, 1);
            if (of == with) {
                throw new BadInput("a correlation needs two different variables");
            }
        }
    }

    public record Types(double activeFrom, double preserverBelow, double individualistBelow) {
        public Types {
            Checks.share("activeFrom", activeFrom);
            Checks.share("preserverBelow", preserverBelow);
            Checks.share("individualistBelow", individualistBelow);
        }

        InvestorType of(double activity, int risk) {
            if (activity >= activeFrom) {
                return risk < State.hundredths(individualistBelow)
                        ? InvestorType.INDEPENDENT_INDIVIDUALIST
                        : InvestorType.ACTIVE_ACCUMULATOR;
            }
            return risk < State.hundredths(preserverBelow)
                    ? InvestorType.PASSIVE_PRESERVER
                    : InvestorType.FRIENDLY_FOLLOWER;
        }
    }

    /** A job or a goal, and who can have it. */
    public record Option(
            double weight, int minAge, int maxAge, @Nullable Education needs) {
        public Option {
            Checks.between("weight", weight, 0, 1000);
            BadInput.requireAtLeast("maxAge", maxAge, minAge);
        }

        double weightFor(int age, Education education) {
            return age >= minAge && age <= maxAge && (needs == null || education.compareTo(needs) >= 0) ? weight : 0;
        }
    }

    public record Holdings(int least, int most, double heldAffinity, double otherAffinity) {
        public Holdings {
            Checks.between("least", least, 1, Sector.values().length);
            Checks.between("most", most, least, Sector.values().length);
            Checks.share("heldAffinity", heldAffinity);
            Checks.share("otherAffinity", otherAffinity);
        }
    }
}

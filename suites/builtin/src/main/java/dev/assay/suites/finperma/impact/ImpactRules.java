package dev.assay.suites.finperma.impact;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.source.Event;
import dev.assay.suites.finperma.persona.Checks;
import dev.assay.suites.finperma.persona.InvestorType;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** The {@code impact} part of the coefficient file, which explains each field. */
public record ImpactRules(
        Map<InvestorType, Temperament> types,
        List<Double> severity,
        Exposure exposure,
        Traits traits,
        Experience experience,
        Anchor anchor,
        Contrarian contrarian,
        Size size,
        Limits risk) {
    public ImpactRules {
        if (severity.size() != Event.MAX_SEVERITY) {
            throw new BadInput("severity needs " + Event.MAX_SEVERITY + " numbers, not " + severity.size());
        }
        severity.forEach(each -> Checks.share("severity", each));
    }

    public record Temperament(double bad, double good, List<Bias> typical, List<Bias> forbidden) {
        public Temperament {
            Checks.between("bad", bad, 0, 10);
            Checks.between("good", good, 0, 10);
            if (typical.isEmpty() || !Collections.disjoint(typical, forbidden)) {
                throw new BadInput("typical needs at least one bias, and none that is also forbidden");
            }
        }
    }

    public record Exposure(double macro, double heldSector, double otherSector, double personal) {
        public Exposure {
            Checks.between("macro", macro, 0, 10);
            Checks.between("heldSector", heldSector, 0, 10);
            Checks.between("otherSector", otherSector, 0, 10);
            Checks.between("personal", personal, 0, 10);
        }
    }

    public record Traits(double neuroticism, double extraversion) {
        public Traits {
            Checks.between("neuroticism", neuroticism, -2, 2);
            Checks.between("extraversion", extraversion, -2, 2);
        }
    }

    public record Experience(
            double lambda,
            double usualReturn,
            double slope,
            double least,
            double most,
            int firstYear,
            List<Double> returns) {
        public Experience {
            Checks.between("lambda", lambda, -10, 10);
            Checks.between("usualReturn", usualReturn, -1, 1);
            Checks.between("slope", slope, -100, 100);
            Checks.share("least", least);
            Checks.between("most", most, 1, 10);
            returns.forEach(each -> Checks.between("a return, as a fraction,", each, -1, 5));
        }

        /** The index's yearly return over a life so far, with recent years weighing most (Malmendier and Nagel, 2011). */
        double lived(int age, int year) {
            double sum = 0;
            double weights = 0;
            for (int ago = 1; ago < age; ago++) {
                int index = year - ago - firstYear;
                double weight = StrictMath.pow(age - ago, lambda);
                sum += weight * (index >= 0 && index < returns.size() ? returns.get(index) : usualReturn);
                weights += weight;
            }
            return sum / weights;
        }
    }

    public record Anchor(double boost, int halfLifeDays) {
        public Anchor {
            Checks.between("boost", boost, 0, 10);
            BadInput.requireAtLeast("halfLifeDays", halfLifeDays, 1);
        }
    }

    public record Contrarian(double neuroticismBelow, double scale) {
        public Contrarian {
            Checks.share("neuroticismBelow", neuroticismBelow);
            Checks.share("scale", scale);
        }
    }

    public record Size(double most, double tolerance, double leastShock) {
        public Size {
            Checks.share("most", most);
            Checks.share("tolerance", tolerance);
            Checks.between("leastShock", leastShock, 0.01, most);
        }
    }

    public record Limits(double least, double most) {
        public Limits {
            Checks.share("least", least);
            Checks.between("most", most, least, 1);
        }
    }
}

package dev.assay.suites.mila.scoring;

import dev.assay.contracts.score.Finding;
import dev.assay.contracts.score.Metric;
import dev.assay.suites.wording.Figures;
import java.util.List;
import java.util.Optional;

/** One subject's metrics under one variant, from which findings are drawn. */
record Results(List<Metric> metrics) {

    /** Over the whole corpus, if it has a value. */
    Optional<Metric> get(String name) {
        return metrics.stream()
                .filter(metric -> metric.metric().equals(name) && metric.slice().isEmpty() && metric.value() != null)
                .findFirst();
    }

    /** 0 where there is none. */
    double value(String name) {
        return get(name).map(Metric::value).orElse(0.0);
    }

    boolean surelyAboveZero(String name) {
        return get(name).map(Metric::low).filter(low -> low > 0).isPresent();
    }

    boolean surelyBelowZero(String name) {
        return get(name).map(Metric::high).filter(high -> high < 0).isPresent();
    }

    String percent(String name) {
        return get(name).isEmpty() ? "none" : Figures.percent(value(name), 1);
    }

    /** Such as "+0.0120 (95% interval -0.0100 to +0.0300)". */
    String difference(String name) {
        Metric metric = get(name).orElseThrow();
        return signed(value(name))
                + (metric.low() == null || metric.high() == null
                        ? " (no interval)"
                        : " (95% interval " + signed(metric.low()) + " to " + signed(metric.high()) + ")");
    }

    Finding finding(String name, String value, String text) {
        return new Finding(metrics.get(0).subject(), metrics.get(0).variant(), name, value, text);
    }

    private static String signed(double value) {
        return (value > 0 ? "+" : "") + Figures.fixed(value, 4);
    }
}

package dev.assay.suites;

import dev.assay.contracts.BadInput;
import dev.assay.suites.bizfin.BizFin;
import dev.assay.suites.convfinre.ConvFinRe;
import dev.assay.suites.custom.Custom;
import dev.assay.suites.finperma.FinPerMa;
import dev.assay.suites.forecast.Forecast;
import dev.assay.suites.mila.Mila;
import dev.assay.suites.portfolio.Portfolio;
import dev.assay.suites.stage.Study;
import dev.assay.suites.stage.Suite;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** Every suite: those that are built in, and any on the class path. Services look suites up here, so adding one edits no service. */
public final class Suites {
    private static final List<Suite> ALL = Stream.concat(
                    Stream.of(
                            new ConvFinRe(),
                            new FinPerMa(),
                            new Mila(),
                            new BizFin(),
                            new Forecast(),
                            new Portfolio(),
                            new Custom()),
                    ServiceLoader.load(Suite.class, Suite.class.getClassLoader()).stream()
                            .map(ServiceLoader.Provider::get))
            .toList();

    private Suites() {}

    public static List<Suite> all() {
        return ALL;
    }

    public static Study study(String name) {
        List<Study> studies =
                ALL.stream().flatMap(suite -> suite.studies().stream()).toList();
        return studies.stream()
                .filter(study -> study.name().equals(name))
                .findFirst()
                .orElseThrow(() -> BadInput.unknown(
                        "study", name, studies.stream().map(Study::name).toList()));
    }

    public static Optional<Suite> find(String name) {
        return ALL.stream().filter(suite -> suite.name().equals(name)).findFirst();
    }

    public static Suite named(String name) {
        return find(name)
                .orElseThrow(() -> BadInput.unknown(
                        "suite", name, ALL.stream().map(Suite::name).toList()));
    }
}

package dev.assay.suites;

import dev.assay.contracts.BadInput;
import dev.assay.suites.stage.Study;
import dev.assay.suites.stage.Suite;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** Every suite: those on the class path, in the order of their service file, and then those that the operator added. */
public final class Suites {
    /** A native image finds these while it is built. */
    private static final List<Found> BUILT_IN = ServiceLoader.load(Suite.class, Suite.class.getClassLoader()).stream()
            .map(provider -> new Found(provider.get(), "Assay"))
            .toList();

    private static volatile List<Suite> all = builtInAnd(List.of());

    private Suites() {}

    /** A suite, and the place that it came from, such as its jar. */
    public record Found(Suite suite, String place) {
        @Override
        public String toString() {
            return suite.getClass().getName() + " in " + place;
        }
    }

    /** Sets the suites that follow the built-in ones. A service calls it once, as it starts. */
    public static void setAdded(List<Found> added) {
        all = builtInAnd(added);
    }

    public static List<Suite> all() {
        return all;
    }

    public static Study study(String name) {
        List<Study> studies =
                all.stream().flatMap(suite -> suite.studies().stream()).toList();
        return studies.stream()
                .filter(study -> study.name().equals(name))
                .findFirst()
                .orElseThrow(() -> BadInput.unknown(
                        "study", name, studies.stream().map(Study::name).toList()));
    }

    public static Optional<Suite> find(String name) {
        return all.stream().filter(suite -> suite.name().equals(name)).findFirst();
    }

    public static Suite named(String name) {
        return find(name)
                .orElseThrow(() -> BadInput.unknown(
                        "suite", name, all.stream().map(Suite::name).toList()));
    }

    private static List<Suite> builtInAnd(List<Found> added) {
        Map<String, Found> byName = new LinkedHashMap<>();
        for (Found found : Stream.concat(BUILT_IN.stream(), added.stream()).toList()) {
            String name = found.suite().name();
            Found first = byName.putIfAbsent(name, found);
            if (first != null) {
                throw new BadInput("two suites are named '" + name + "': " + first + ", and " + found);
            }
        }
        return byName.values().stream().map(Found::suite).toList();
    }
}

package dev.assay.cli.stack;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Ids;
import dev.assay.servers.Home;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The folder from which a home's services load suite jars. */
record SuitesFolder(Path path) {
    static final String VARIABLE = "ASSAY_SUITES_FOLDER";

    /** The one that the settings name, or else the home's own. */
    static SuitesFolder of(Home home, HomeSettings settings) throws IOException {
        String named = settings.variables().get(VARIABLE);
        if (named == null) {
            return new SuitesFolder(home.folder("suites"));
        }
        if (!Files.isDirectory(Path.of(named))) {
            throw new BadInput(VARIABLE + " names " + named + ", which is no folder. Make it, name another, or drop"
                    + " the setting: ./assay up --forget " + VARIABLE);
        }
        return new SuitesFolder(Path.of(named));
    }

    /** Changes when a jar is added, replaced or removed. It is empty where there is none. */
    String fingerprint() throws IOException {
        try (Stream<Path> files = Files.list(path)) {
            List<String> jars = files.map(Path::toFile)
                    .filter(file -> file.getName().endsWith(".jar"))
                    .sorted()
                    .map(SuitesFolder::facts)
                    .toList();
            return jars.isEmpty() ? "" : Ids.of(jars.toArray());
        }
    }

    private static String facts(File jar) {
        return jar + " " + jar.length() + " " + jar.lastModified();
    }
}

package dev.assay.cli.stack;

import dev.assay.contracts.Ids;
import dev.assay.servers.Folders;
import dev.assay.servers.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The packaged services, in the installation's folder. */
record Application(Path folder) {
    /** Changes whenever they are packaged again. */
    String build() throws IOException {
        List<Object> facts = new ArrayList<>();
        for (Path file : paths()) {
            if (Files.isRegularFile(file)) {
                facts.addAll(List.of(folder.relativize(file), Files.size(file), Files.getLastModifiedTime(file)));
            }
        }
        return Ids.of(facts.toArray());
    }

    /** Copies them into the home, where a rebuild cannot pull them from under a running JVM. Returns the jar to run. */
    Path install(Home home, String build) throws IOException {
        Path copies = home.folder("services");
        Path copy = Folders.makeOnce(copies.resolve(build), draft -> {
            for (Path path : paths()) {
                Path target = draft.resolve(folder.relativize(path));
                // A copy of a read-only folder would be read-only too.
                if (Files.isDirectory(path)) {
                    Files.createDirectories(target);
                } else {
                    Files.copy(path, target);
                }
            }
            if (!build().equals(build)) {
                throw new IOException("the services are being rebuilt; run ./assay up again when that is done");
            }
        });
        return copy.resolve("quarkus-run.jar");
    }

    static void removeAllBut(Home home, String build) throws IOException {
        try (Stream<Path> copies = Files.list(home.folder("services"))) {
            for (Path copy : copies.filter(path -> !path.endsWith(build)).toList()) {
                Folders.delete(copy);
            }
        }
    }

    private List<Path> paths() throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.sorted().toList();
        }
    }
}

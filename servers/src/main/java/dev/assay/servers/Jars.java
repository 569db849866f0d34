package dev.assay.servers;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The jars that hold the servers. The build lists them, since their folder may also hold an earlier build's. */
final class Jars {
    private Jars() {}

    static String classPath() throws IOException {
        return all().stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    static Path named(String prefix) throws IOException {
        return all().stream()
                .filter(jar -> jar.getFileName().toString().startsWith(prefix))
                .findFirst()
                .orElseThrow(() -> new IOException("the build has no " + prefix));
    }

    private static List<Path> all() throws IOException {
        Installation installation = Installation.current();
        try (InputStream list = Objects.requireNonNull(Jars.class.getResourceAsStream("jars.txt"), "jars.txt")) {
            List<Path> jars = Pattern.compile(File.pathSeparator)
                    .splitAsStream(new String(list.readAllBytes(), StandardCharsets.UTF_8).strip())
                    .map(name -> installation.serverJars().resolve(name).normalize())
                    .toList();
            for (Path jar : jars) {
                if (!Files.exists(jar)) {
                    throw new IOException(jar + " is missing; " + installation.remedy());
                }
            }
            return jars;
        }
    }
}

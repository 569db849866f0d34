package dev.assay.servers;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;

/** The jars that hold the servers. They stay in Maven's repository, which a rebuild leaves alone. */
final class Jars {
    private Jars() {}

    static String classPath() throws IOException {
        try (InputStream list = Objects.requireNonNull(Jars.class.getResourceAsStream("jars.txt"), "jars.txt")) {
            String classPath = new String(list.readAllBytes(), StandardCharsets.UTF_8).strip();
            if (!Arrays.stream(classPath.split(File.pathSeparator))
                    .map(Path::of)
                    .allMatch(Files::exists)) {
                throw new IOException(
                        "the servers' jars are gone from Maven's repository; run mvn package -DskipTests");
            }
            return classPath;
        }
    }

    static Path named(String prefix) throws IOException {
        return Arrays.stream(classPath().split(File.pathSeparator))
                .map(Path::of)
                .filter(jar -> jar.getFileName().toString().startsWith(prefix))
                .findFirst()
                .orElseThrow(() -> new IOException("the build has no " + prefix));
    }
}

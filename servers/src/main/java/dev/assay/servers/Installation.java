package dev.assay.servers;

import java.nio.file.Files;
import java.nio.file.Path;

/** The folder of the {@code assay} script: an unpacked release archive, or a checkout that has been built. */
public record Installation(Path root) {
    public static Installation current() {
        return new Installation(
                Path.of(System.getProperty("assay.root", ".")).toAbsolutePath().normalize());
    }

    /** The Quarkus application that holds all the services. */
    public Path services() {
        return root.resolve(isArchive() ? "lib/services" : "local/target/quarkus-app");
    }

    Path serverJars() {
        return root.resolve(isArchive() ? "lib/servers" : "servers/target/jars");
    }

    /** What the user should do when a part is missing. */
    String remedy() {
        return isArchive() ? "unpack the archive again" : "run mvn package -Dquick -DskipTests";
    }

    private boolean isArchive() {
        return Files.exists(root.resolve("lib/assay.jar"));
    }
}

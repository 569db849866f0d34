package dev.assay.servers;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.UUID;

/** The folder that holds one stack's data, logs, pid files and settings. */
public record Home(Path root) {
    public Home {
        root = root.toAbsolutePath().normalize();
    }

    /** A subfolder that only its owner can enter, made if it is missing. */
    public Path folder(String name) throws IOException {
        Files.createDirectories(root);
        return Files.createDirectories(
                root.resolve(name), PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    }

    /** A file of settings, empty if there is none. */
    public Map<String, String> read(String file) throws IOException {
        Properties properties = new Properties();
        if (Files.exists(root.resolve(file))) {
            try (Reader reader = Files.newBufferedReader(root.resolve(file))) {
                properties.load(reader);
            }
        }
        Map<String, String> settings = new TreeMap<>();
        properties.stringPropertyNames().forEach(key -> settings.put(key, properties.getProperty(key)));
        return settings;
    }

    /** Replaces a file of settings in one step. Only its owner can read it. */
    public void write(String file, Map<String, ?> settings) throws IOException {
        Properties properties = new Properties();
        settings.forEach((key, value) -> properties.setProperty(key, value.toString()));
        Path target = root.resolve(file);
        Path draft = Files.createTempFile(Files.createDirectories(target.getParent()), "draft", null);
        try (Writer writer = Files.newBufferedWriter(draft, StandardOpenOption.WRITE, StandardOpenOption.DSYNC)) {
            properties.store(writer, null);
        }
        Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    }

    /** A random secret, made on first use and then kept. */
    public String secret(String name) throws IOException {
        Map<String, String> secrets = read("secrets.properties");
        String secret = secrets.get(name);
        if (secret == null) {
            secret = UUID.randomUUID().toString().replace("-", "");
            secrets.put(name, secret);
            write("secrets.properties", secrets);
        }
        return secret;
    }
}

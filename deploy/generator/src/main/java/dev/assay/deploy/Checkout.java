package dev.assay.deploy;

import dev.assay.contracts.Service;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the sources say of each service. */
record Checkout(Path root) {
    private static final Pattern INCOMING = Pattern.compile("mp\\.messaging\\.incoming\\.[\\w-]+\\.topic");

    /**
     * A service's subscription to a topic.
     *
     * @param work whether every record must be handled, so that lag is a backlog
     */
    record Channel(String topic, String group, boolean work) {}

    String prefix() {
        return Objects.requireNonNull(properties("deploy/k8s/base/settings.env").getProperty("ASSAY_TOPICS_PREFIX"));
    }

    List<Channel> channels(Service service) {
        Properties settings =
                properties(service.module() + "/src/main/resources/META-INF/microprofile-config.properties");
        settings.replaceAll((key, value) -> value.toString().replace("${assay.topics.prefix}", prefix()));
        return settings.stringPropertyNames().stream()
                .filter(INCOMING.asMatchPredicate())
                .sorted()
                .map(key -> key.replaceFirst("topic$", ""))
                .map(channel -> new Channel(
                        settings.getProperty(channel + "topic"),
                        settings.getProperty(channel + "group.id", ""),
                        !"latest".equals(settings.getProperty(channel + "auto.offset.reset"))))
                .toList();
    }

    /** The first segments under /api/v1 that the service's own resources have. */
    List<String> resources(Service service) {
        return found(service, "@Path\\(\"/api/v1/([^/\"]+)");
    }

    /** The pattern's first group, wherever it occurs in the service's code. */
    List<String> found(Service service, String pattern) {
        Pattern compiled = Pattern.compile(pattern);
        try (Stream<Path> files = Files.walk(root.resolve(service.module()).resolve("src/main/java"))) {
            return files.filter(Files::isRegularFile)
                    .flatMap(file -> compiled.matcher(text(file.toString())).results())
                    .map(match -> match.group(1))
                    .distinct()
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    String text(String file) {
        try {
            return Files.readString(root.resolve(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Properties properties(String file) {
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(text(file)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return properties;
    }
}

package dev.assay.e2e.local;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.e2e.pipeline.Stack;
import dev.assay.servers.Ports;
import dev.assay.testkit.Repository;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** The release archive, unpacked far from the checkout, on a machine that has only a JRE. */
@Tag("slow")
@ResourceLock(Stack.OWN_SERVICES)
class ArchiveTest {
    /** Java SE, and what else every JRE has that Assay needs. */
    private static final String MODULES =
            "java.se,jdk.charsets,jdk.crypto.ec,jdk.localedata,jdk.management,jdk.net,jdk.unsupported,jdk.zipfs";

    /** All that the PATH holds, so Redis is the embedded one. */
    private static final List<String> PROGRAMS =
            List.of("bash", "dirname", "env", "locale", "readlink", "sed", "setsid", "uname");

    private static final Pattern LINK = Pattern.compile("(?:]\\(|src=\")([\\w./-]+)[)#\"]");

    @TempDir
    static Path folder;

    private static Path archive;
    private static Path unpacked;

    @BeforeAll
    static void findAndUnpack() throws IOException {
        archive = files(Repository.root().resolve("release/target"), ".tar.gz").stream()
                .max(Comparator.comparing(file -> file.toFile().lastModified()))
                .orElseThrow();
        unpacked = unpack("my programs");
    }

    @Test
    void runsFromAReadOnlyFolderWithOnlyAJreAndHandsItsHomeToAnotherCopy() throws IOException {
        Path bin = Files.createDirectory(folder.resolve("bin"));
        for (String program : PROGRAMS) {
            Files.createSymbolicLink(
                    bin.resolve(program),
                    Path.of(run("bash", "-c", "type -P " + program).strip()));
        }
        Path jre = folder.resolve("a jre");
        run(Path.of(System.getProperty("java.home"), "bin/jlink"), "--add-modules", MODULES, "--output", jre);
        Files.createSymbolicLink(bin.resolve("java"), jre.resolve("bin/java"));
        Path first = unpack("the first copy");
        run("chmod", "-R", "a-w", first);
        Path link = Files.createSymbolicLink(bin.resolve("assay"), first.resolve("assay"));
        Path user = Files.createDirectory(folder.resolve("user"));
        Shell shell = user(bin, user);
        try {
            String version = assay(shell, link, "--version").get("version").asText();
            assertThat(archive.getFileName().toString()).startsWith("assay-" + version + "-");
            assay(shell, link, "up");
            Path examples = first.resolve("examples");
            assay(shell, link, "import", "dataset", examples + "/finance-questions.jsonl", "--name=finance-questions");
            JsonNode run = assay(shell, link, "run", examples + "/custom.yaml");
            assertThat(run.get("state").asText()).isEqualTo("succeeded");
            assertThat(run.get("metrics")).isNotEmpty();
            assertThat(user.resolve("my home/services-tmp/uploads")).isDirectory();
            assertThat(assay(shell, link, "down").get("stopped").asBoolean()).isTrue();

            run("chmod", "-R", "u+w", first);
            run("rm", "-r", first);
            assay(shell, unpacked.resolve("assay"), "up");
            JsonNode kept = assay(
                    shell, unpacked.resolve("assay"), "show", run.get("run").asText());
            assertThat(kept.get("metrics")).isEqualTo(run.get("metrics"));
        } finally {
            assay(shell, unpacked.resolve("assay"), "down");
        }
    }

    @Test
    void holdsEveryFileThatItsManualLinksTo() throws IOException {
        List<Path> targets = new ArrayList<>();
        for (Path page : files(unpacked, ".md")) {
            LINK.matcher(Files.readString(page))
                    .results()
                    .forEach(link -> targets.add(page.resolveSibling(link.group(1))));
        }
        assertThat(targets).isNotEmpty().filteredOn(Files::notExists).isEmpty();
        assertThat(unpacked.resolve("deploy/compose/secrets")).isExecutable();
    }

    @Test
    void namesNoFolderOfTheMachineThatBuiltIt() throws IOException {
        List<Path> ours = files(unpacked, "").stream()
                .filter(file -> !file.startsWith(unpacked.resolve("lib/servers")))
                .filter(file -> !file.startsWith(unpacked.resolve("lib/services/lib"))
                        || file.getFileName().toString().startsWith("dev.assay"))
                .toList();
        assertThat(ours).contains(unpacked.resolve("lib/assay.jar"));
        for (Path file : ours) {
            if (file.toString().endsWith(".jar")) {
                try (FileSystem jar = FileSystems.newFileSystem(file)) {
                    assertThat(namingTheMachine(files(jar.getPath("/"), "")))
                            .as(file.toString())
                            .isEmpty();
                }
            }
        }
        assertThat(namingTheMachine(ours)).isEmpty();
    }

    @Test
    void givesTheLicencesOfWhatItBundles() throws IOException {
        assertThat(unpacked.resolve("lib/servers-libraries.txt")).content().contains("kafka_2.13", "embedded-redis");
        assertThat(unpacked.resolve("lib/services-libraries.txt")).content().contains("quarkus-core");
        assertThat(unpacked.resolve("lib/assay-libraries.txt")).content().contains("picocli");
        try (FileSystem jar = FileSystems.newFileSystem(unpacked.resolve("lib/assay.jar"))) {
            assertThat(Files.readString(jar.getPath("META-INF/LICENSE")))
                    .contains("Apache License", "PostgreSQL Global Development Group");
        }
    }

    private static List<Path> namingTheMachine(List<Path> files) throws IOException {
        List<Path> found = new ArrayList<>();
        for (Path file : files) {
            try (InputStream in = Files.newInputStream(file)) {
                String text = new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
                if (text.contains(Repository.root() + "/") || text.contains("/.m2/")) {
                    found.add(file);
                }
            }
        }
        return found;
    }

    /** A shell whose first argument is the command to run. Root can write anywhere, so it gives way to nobody. */
    private static Shell user(Path bin, Path home) throws IOException {
        List<String> prefix = new ArrayList<>();
        if (run("id", "-u").strip().equals("0")) {
            run("chmod", "a+rx", folder);
            run("chown", "nobody", home);
            prefix.add(run("bash", "-c", "type -P setpriv").strip() + " --reuid=nobody --regid=65534 --clear-groups");
        }
        prefix.add("\"$@\"");
        Path script = Files.writeString(folder.resolve("as-user"), "#!/bin/sh\nexec " + String.join(" ", prefix));
        run("chmod", "+x", script);
        return new Shell(script, folder, Map.of("JAVA_HOME", ""))
                .with("PATH", bin)
                .with("HOME", home)
                .with("ASSAY_HOME", home.resolve("my home"))
                .with("ASSAY_PORT", Ports.free());
    }

    private static JsonNode assay(Shell user, Path script, String... arguments) throws IOException {
        return user.run(Stream.of(List.of(script.toString()), List.of(arguments), List.of("--json"))
                        .flatMap(List::stream)
                        .toArray(String[]::new))
                .json();
    }

    private static Path unpack(String name) throws IOException {
        Path parent = Files.createDirectory(folder.resolve(name));
        run("tar", "-xzf", archive, "-C", parent);
        return parent.resolve(archive.getFileName().toString().replace(".tar.gz", ""));
    }

    private static String run(Object... command) throws IOException {
        Shell.Result result = new Shell(Path.of("env"), folder, Map.of())
                .run(Stream.of(command).map(Object::toString).toArray(String[]::new));
        assertThat(result.exit()).as(result.out() + result.err()).isZero();
        return result.out();
    }

    private static List<Path> files(Path parent, String ending) throws IOException {
        try (Stream<Path> paths = Files.walk(parent)) {
            return paths.filter(
                            path -> Files.isRegularFile(path) && path.toString().endsWith(ending))
                    .toList();
        }
    }
}

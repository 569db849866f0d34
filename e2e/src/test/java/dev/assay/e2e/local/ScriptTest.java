package dev.assay.e2e.local;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.testkit.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When ./assay builds, in a checkout whose Maven only notes its calls and puts the real CLI in place. */
class ScriptTest {
    private static final String MAVEN = """
            #!/bin/sh
            echo built >> builds
            [ ! -e run-service/src/main/Broken.java ] || exit 1
            mkdir -p cli/target local/target/quarkus-app
            cp "$REAL_CLI" cli/target/assay.jar
            touch local/target/quarkus-app/quarkus-run.jar local/target/quarkus-artifact.properties
            """;

    @TempDir
    Path folder;

    private Path checkout;
    private Path source;
    private Shell shell;

    @BeforeEach
    void checkOut() throws IOException {
        checkout = folder.resolve("a checkout");
        source = Files.createDirectories(checkout.resolve("run-service/src/main"))
                .resolve("Source.java");
        Files.writeString(source, "first");
        Files.copy(Repository.root().resolve("assay"), checkout.resolve("assay"), StandardCopyOption.COPY_ATTRIBUTES);
        Path bin = Files.createDirectory(folder.resolve("bin"));
        Files.setPosixFilePermissions(
                Files.writeString(bin.resolve("mvn"), MAVEN), PosixFilePermissions.fromString("rwx------"));
        shell = new Shell(
                        Files.createSymbolicLink(bin.resolve("assay"), Path.of("../a checkout/assay")),
                        folder,
                        Map.of())
                .with("PATH", bin + ":" + System.getenv("PATH"))
                .with("ASSAY_HOME", folder.resolve("home"))
                .with("REAL_CLI", Repository.root().resolve("cli/target/assay.jar"));
    }

    @Test
    void buildsOnceForTwoCallersAndAgainOnlyAfterAnEditOrADeletion() throws IOException {
        Shell.Job other = shell.start("--help");
        assertThat(shell.run("--help").out()).contains("Usage: assay");
        assertThat(other.finish().out()).contains("Usage: assay");
        assertThat(shell.run("--help").err()).isEmpty();
        assertThat(builds()).isEqualTo(1);

        Files.writeString(source, "second");
        assertThat(shell.run("--help").err()).hasLineCount(1).startsWith("Building");
        Files.delete(source);
        shell.run("--help");

        assertThat(builds()).isEqualTo(3);
    }

    @Test
    void anEditToABuiltInSuiteIsBuiltAndOneToTheExampleSuiteIsNot() throws IOException {
        Path builtIn = Files.createDirectories(checkout.resolve("suites/builtin/src/main"));
        Path example = Files.createDirectories(checkout.resolve("examples/loan-suite/src/main"));
        shell.run("--help");

        Files.createFile(example.resolve("Mine.java"));
        shell.run("--help");
        assertThat(builds()).isEqualTo(1);

        Files.createFile(builtIn.resolve("Theirs.java"));
        shell.run("--help");
        assertThat(builds()).isEqualTo(2);
    }

    @Test
    void aFailedBuildNamesItsLogAndDoesNotStandInTheWayOfDown() throws IOException {
        shell.run("--help");
        Files.createFile(source.resolveSibling("Broken.java"));

        Shell.Result result = shell.run("runs", "--json");

        assertThat(result.exit()).isEqualTo(1);
        assertThat(Json.read(result.out(), JsonNode.class).get("error").asText())
                .endsWith("a checkout/target/build.log");
        assertThat(shell.run("down", "--json").json().get("stopped").asBoolean())
                .isFalse();
    }

    @Test
    void saysWhenThereIsNoJdk() throws IOException {
        shell.with("JAVA_HOME", folder).run("runs").assertRefused(1, "install a JDK 17");
    }

    @Test
    void refusesAFolderThatJavaWouldTakeForTwo() throws IOException {
        Path moved = Files.move(checkout, folder.resolve("a:b"));

        new Shell(moved.resolve("assay"), folder, shell.environment())
                .run("runs")
                .assertRefused(1, "a:b", "colon");
    }

    private int builds() throws IOException {
        return Files.readAllLines(checkout.resolve("builds")).size();
    }
}

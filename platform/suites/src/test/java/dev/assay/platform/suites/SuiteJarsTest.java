package dev.assay.platform.suites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import dev.assay.suites.Suites;
import dev.assay.suites.stage.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuiteJarsTest {
    private static final List<String> BUILT_IN =
            List.of("convfinre", "finperma", "mila", "bizfin", "forecast", "portfolio", "custom");

    /** A built-in suite under another name, with a class that is first needed long after the start. */
    private static final String SOURCE = """
            import dev.assay.suites.stage.*;
            public class Mine implements Suite {
                private final Suite like = dev.assay.suites.Suites.named("custom");
                public String name() { return "%s"; }
                public int generatorVersion() { return Late.version(); }
                public Planner planner() { return like.planner(); }
                public DialogueStage dialogue() { return like.dialogue(); }
                public TrialStage trials() { return like.trials(); }
                public ScoringStage scoring() { return %s; }
            }
            class Late { static int version() { return 7; } }
            class Library { static ScoringStage stage() { return null; } }
            """;

    @TempDir
    Path folder;

    @AfterEach
    void forgetTheJars() {
        Suites.setAdded(List.of());
    }

    @Test
    void jarsFollowTheBuiltInSuitesInTheOrderOfTheirNamesAndMayShareClassNames() throws IOException {
        jar("b.jar", "first");
        jar("a.jar", "second");
        Files.writeString(folder.resolve("notes.txt"), "no jar");
        Files.writeString(folder.resolve("._a.jar"), "what macOS leaves beside a file");

        load();

        assertThat(Suites.all())
                .map(Suite::name)
                .hasSize(BUILT_IN.size() + 2)
                .startsWith(BUILT_IN.toArray(String[]::new))
                .endsWith("second", "first");
    }

    @Test
    void aJarCanBeOverwrittenWhileItsSuiteIsInUse() throws IOException {
        Path jar = jar("a.jar", "mine");
        load();

        Files.writeString(jar, "half of a newer one");

        assertThat(Suites.named("mine").generatorVersion()).isEqualTo(7);
    }

    @Test
    void twoJarsWithOneNameAreBothNamed() throws IOException {
        Path old = jar("a-1.jar", "mine");
        Path newer = jar("a-2.jar", "mine");

        assertRefused("two suites are named 'mine': Mine in " + old + ", and Mine in " + newer);
    }

    @Test
    void aJarCannotReplaceABuiltInSuite() throws IOException {
        Path jar = jar("a.jar", "custom");

        assertRefused("dev.assay.suites.custom.Custom in Assay, and Mine in " + jar);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mine     | like.scoring()  | ''    | lists no suite of its own
            mine     | like.scoring()  | Other | Provider Other not found
            mine     | Library.stage() | Mine  | NoClassDefFoundError: Library
            mine     | null            | Mine  | NullPointerException
            my/suite | like.scoring()  | Mine  | suite name 'my/suite'
            """)
    void aJarThatCannotBeUsedIsNamedWithTheCause(String name, String scoring, String listed, String cause)
            throws IOException {
        Path jar = jar("a.jar", name, scoring, listed);

        assertRefused("the suite jar " + jar, cause);
    }

    @Test
    void aFileThatIsNoJarIsNamed() throws IOException {
        Path jar = Files.writeString(folder.resolve("a.jar"), "<html>Not found</html>");

        assertRefused("the suite jar " + jar, "ZipException");
    }

    @Test
    void aMissingFolderIsNamed() {
        assertThatThrownBy(() -> SuiteJars.in(folder.resolve("gone")))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("ASSAY_SUITES_FOLDER names " + folder.resolve("gone"));
    }

    private void load() {
        Suites.setAdded(SuiteJars.in(folder));
    }

    private void assertRefused(String... causes) {
        assertThatThrownBy(this::load).isInstanceOf(BadInput.class).hasMessageContainingAll(causes);
        assertThat(Suites.all()).map(Suite::name).isEqualTo(BUILT_IN);
    }

    private Path jar(String file, String name) throws IOException {
        return jar(file, name, "like.scoring()", "Mine");
    }

    private Path jar(String file, String name, String scoring, String listed) throws IOException {
        Path work = Files.createTempDirectory(folder, "work");
        Path source = Files.writeString(work.resolve("Mine.java"), SOURCE.formatted(name, scoring));
        run("javac", "-proc:none", "-cp", System.getProperty("java.class.path"), source.toString());
        Files.delete(work.resolve("Library.class"));
        Files.writeString(
                Files.createDirectories(work.resolve("META-INF/services")).resolve(Suite.class.getName()), listed);
        Path jar = folder.resolve(file);
        run("jar", "--create", "--file", jar.toString(), "-C", work.toString(), ".");
        return jar;
    }

    private static void run(String tool, String... arguments) {
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}

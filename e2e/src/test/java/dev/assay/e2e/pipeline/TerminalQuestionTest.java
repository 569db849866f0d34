package dev.assay.e2e.pipeline;

import static dev.assay.e2e.pipeline.Stack.forty;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.assay.e2e.local.Shell;
import dev.assay.testkit.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launcher in a real terminal, which util-linux's {@code script} provides. */
@Tag("slow")
@EnabledOnOs(OS.LINUX)
class TerminalQuestionTest {
    private static final Path SCRIPT = Path.of("/usr/bin/script");

    @Test
    void aDearRunIsAskedAboutThoughStdoutIsAFile(@TempDir Path folder) throws IOException {
        assumeTrue(Files.isExecutable(SCRIPT), "script is not installed");
        Stack stack = Stack.shared();
        Files.writeString(folder.resolve("spec.yaml"), forty(stack.newModel().name(), "name: declined, repeats: 500"));
        Map<String, String> environment = Map.of(
                "ASSAY_URL", stack.process.url().toString(),
                "LAUNCHER", Repository.root().resolve("assay").toString());

        Shell.Result screen = new Shell(Path.of("/bin/sh"), folder, environment)
                .run(
                        "-c",
                        "echo n | " + SCRIPT
                                + " -qec '\"$LAUNCHER\" run spec.yaml --detach --json >answer.json' /dev/null");

        assertThat(screen.out()).contains("Estimate: 20,000 calls", "Go ahead? [y/N]");
        assertThat(screen.exit()).isEqualTo(1);
        assertThat(folder.resolve("answer.json")).content().hasLineCount(1).contains("nothing was started");
        Api.refusal(stack.api.get("runs/declined@latest"), 404);
    }
}

package dev.assay.e2e.local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.e2e.pipeline.Stack;
import dev.assay.servers.Ports;
import dev.assay.testkit.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

@Tag("slow")
@ResourceLock(Stack.OWN_SERVICES)
class RememberedAccessTest {
    private static final String TOKEN = "the-token-of-the-owner";

    @TempDir
    Path folder;

    @Test
    void aHomeThatHadTokensNeverStartsOrIsRestoredOpenUnasked() throws IOException {
        Path home = folder.resolve("home");
        Path record = home.resolve("settings.properties");
        Path tokens = Files.writeString(
                folder.resolve("tokens.yaml"), "tokens: [{name: owner, role: admin, token: " + TOKEN + "}]");
        Shell bare = new Shell(Repository.root().resolve("assay"), folder, Map.of()).with("ASSAY_HOME", home);
        Shell open = bare.with("ASSAY_HOME", folder.resolve("open"));
        Path spec = Files.writeString(
                folder.resolve("spec.yaml"),
                "{suite: convfinre, generate: {personas: 2, steps: 4}, subjects: [baseline/momentum]}");
        try {
            bare.with("ASSAY_PORT", Ports.free())
                    .with("ASSAY_AUTH_TOKENS_FILE", tokens)
                    .run("up", "--json")
                    .json();

            Path aside = Files.move(record, folder.resolve("aside"));
            bare.run("up").assertRefused(2, "has been used with tokens", "--forget access");
            Files.move(aside, record);
            bare.run("down");

            aside = Files.move(tokens, folder.resolve("aside"));
            bare.run("demo").assertRefused(2, tokens + " does not exist");
            Files.move(aside, tokens);

            assertThat(bare.run("up").err()).contains("remembers ASSAY_AUTH_TOKENS_FILE");
            bare.run("whoami").assertRefused(1, "needs a token");
            assertThat(bare.with("ASSAY_TOKEN", TOKEN).run("whoami").out()).isEqualTo("owner (admin)\n");

            bare.with("ASSAY_TOKEN", TOKEN)
                    .run("run", spec.toString(), "--json")
                    .json();
            bare.run("backup", "guarded.zip", "--json").json();
            bare.run("down");
            open.with("ASSAY_PORT", Ports.free()).run("up", "--json").json();
            open.run("restore", "guarded.zip").assertRefused(2, "asked for tokens", "--without-tokens");
            assertThat(open.run("restore", "guarded.zip", "--without-tokens").out())
                    .startsWith("Restored ");
        } finally {
            open.run("down");
            bare.run("down");
        }
    }
}

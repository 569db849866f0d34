package dev.assay.e2e.pipeline;

import dev.assay.contracts.Ids;
import dev.assay.testkit.ServiceProcess;
import dev.assay.testkit.TestServers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * The six services with API tokens, OIDC and low limits. No model, feed or webhook is configured, so no request,
 * however odd, can make them call anything but the fake issuer.
 */
final class GuardedStack {
    static final String VIEWER = "the-token-of-the-viewer";
    static final String RUNNER = "the-token-of-the-runner";
    static final String ADMIN = "the-token-of-the-admin";
    static final String SERVICE = "the-token-of-the-services";

    private static GuardedStack shared;

    final FakeIssuer issuer = new FakeIssuer();
    final Path tokensFile = Files.createTempFile("tokens", ".yaml");
    final ServiceProcess process;
    final Api nobody;
    final Api viewer;
    final Api runner;
    final Api admin;

    private GuardedStack() throws IOException {
        tokensFile.toFile().deleteOnExit();
        Files.writeString(tokensFile, """
                tokens:
                  - {name: reader, role: viewer, token: %s}
                  - {name: pipeline, role: runner, sha256: "%s"}
                  - {name: operator, role: admin, token: %s}
                """.formatted(VIEWER, Ids.sha256(RUNNER), ADMIN));
        Map<String, String> environment = TestServers.shared().newInstallation().environment();
        environment.putAll(Stack.QUICK);
        environment.putAll(Map.of(
                "ASSAY_AUTH_TOKENS_FILE",
                tokensFile.toString(),
                "ASSAY_AUTH_SERVICE_TOKEN",
                SERVICE,
                "ASSAY_AUTH_OIDC_ISSUER",
                issuer.url(),
                "ASSAY_LIMITS_UPLOAD",
                "8M",
                "ASSAY_LIMITS_BODY",
                "1M",
                "ASSAY_LIMITS_TRIALS",
                "5000"));
        process = ServiceProcess.start("local", environment);
        nobody = new Api(resource -> process.url());
        viewer = nobody.as(VIEWER);
        runner = nobody.as(RUNNER);
        admin = nobody.as(ADMIN);
        runner.importNumbers("forty", 40);
    }

    static synchronized GuardedStack shared() {
        if (shared == null) {
            try {
                shared = new GuardedStack();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return shared;
    }
}

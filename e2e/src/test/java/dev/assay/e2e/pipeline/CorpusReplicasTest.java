package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.assay.contracts.run.RunResult;
import dev.assay.testkit.Installation;
import dev.assay.testkit.ServiceProcess;
import dev.assay.testkit.TestServers;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;

/** Two replicas of every service build what one does. */
class CorpusReplicasTest {
    private static final String SPEC = "{suite: finperma, generate: {seed: %d, personas: 20, language: %s}}";
    /** Turkish changes the case of "i" and the decimal mark, and this zone is a day ahead of most. */
    private static final String ELSEWHERE = "-Duser.language=tr -Duser.country=TR -Duser.timezone=Pacific/Kiritimati";

    @Test
    void aSeedGivesOneHashOnAnyNumberOfReplicasWhateverTheirLocales() {
        Api alone = Stack.shared().api;
        Installation installation = TestServers.shared().newInstallation();
        Map<String, String> environment = Stack.shared().environment(installation);
        ServiceProcess first = ServiceProcess.launch("local", environment);
        environment.put("JAVA_TOOL_OPTIONS", ELSEWHERE);
        ServiceProcess second = ServiceProcess.launch("local", environment);
        try {
            List.of(first, second).forEach(ServiceProcess::awaitReady);
            await().atMost(Api.PATIENCE)
                    .ignoreException(CompletionException.class)
                    .until(
                            () -> new Topics(installation)
                                    .readers(List.of("persona-requests", "dialogue-personas", "run-items")),
                            List.of(2L, 2L, 2L)::equals);

            String english = corpus(alone, 7, "en");
            assertThat(corpus(new Api(resource -> second.url()), 7, "en")).isEqualTo(english);
            assertThat(corpus(new Api(resource -> first.url()), 7, "zh")).isEqualTo(corpus(alone, 7, "zh"));
            assertThat(corpus(alone, 8, "en")).isNotEqualTo(english);
        } finally {
            List.of(first, second).forEach(ServiceProcess::kill);
        }
    }

    private static String corpus(Api api, int seed, String language) {
        RunResult build = api.succeeded(api.build(SPEC.formatted(seed, language)));
        assertThat(build.progress().total()).isGreaterThan(200);
        return build.corpus();
    }
}

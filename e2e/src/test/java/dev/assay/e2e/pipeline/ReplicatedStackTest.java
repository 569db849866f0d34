package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.schedule.Tick;
import dev.assay.testkit.Installation;
import dev.assay.testkit.ServiceProcess;
import dev.assay.testkit.TestServers;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.parallel.ResourceLock;

/** Two replicas of every service do what one does. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("slow")
@ResourceLock(Stack.OWN_SERVICES)
class ReplicatedStackTest {
    private static final String SPEC = "{suite: finperma, generate: {seed: %d, personas: 20, language: %s}}";
    /** Turkish changes the case of "i" and the decimal mark, and this zone is a day ahead of most. */
    private static final String ELSEWHERE = "-Duser.language=tr -Duser.country=TR -Duser.timezone=Pacific/Kiritimati";

    private static Installation installation;
    private static ServiceProcess first;
    private static ServiceProcess second;

    @BeforeAll
    static void start() {
        installation = TestServers.shared().newInstallation();
        Map<String, String> environment = Stack.shared().environment(installation);
        first = ServiceProcess.launch("local", environment);
        environment.put("JAVA_TOOL_OPTIONS", ELSEWHERE);
        second = ServiceProcess.launch("local", environment);
        List.of(first, second).forEach(ServiceProcess::awaitReady);
        await().atMost(Api.PATIENCE)
                .ignoreException(CompletionException.class)
                .until(
                        () -> new Topics(installation)
                                .readers(List.of("persona-requests", "dialogue-personas", "run-items")),
                        List.of(2L, 2L, 2L)::equals);
    }

    @AfterAll
    static void stop() {
        Stream.of(first, second).filter(Objects::nonNull).forEach(ServiceProcess::kill);
    }

    @Test
    @Order(1)
    void aSeedGivesOneHashOnAnyNumberOfReplicasWhateverTheirLocales() {
        Api alone = Stack.shared().api;

        String english = corpus(alone, 7, "en");
        assertThat(corpus(new Api(resource -> second.url()), 7, "en")).isEqualTo(english);
        assertThat(corpus(new Api(resource -> first.url()), 7, "zh")).isEqualTo(corpus(alone, 7, "zh"));
        assertThat(corpus(alone, 8, "en")).isNotEqualTo(english);
    }

    @Test
    @Order(2)
    void eachTickFiresOnceThoughBothReplicasTryAndOneIsKilled() {
        Api api = new Api(resource -> first.url());
        api.importNumbers("forty", 4);
        List<Scheduled> schedules = IntStream.range(0, 10)
                .mapToObj(number -> new Scheduled(api, installation, "shared" + number)
                        .apply(Stack.forty("baseline/oracle", ""), ""))
                .toList();

        schedules.forEach(schedule -> schedule.dueSince("1 second"));
        schedules.forEach(schedule -> schedule.awaitHistoryOf(1));
        schedules.forEach(schedule -> schedule.dueSince("1 hour"));
        Scheduled.until(() -> schedules.get(0).info().last().tick(), tick -> tick > 2);
        second.kill();

        for (Scheduled schedule : schedules) {
            schedule.awaitTicks(Tick.State.SUCCEEDED, Tick.State.MISSED, Tick.State.SUCCEEDED);
            schedule.awaitAlerts("run-missed recovered");
            assertThat(schedule.history("accuracy")).hasSize(2);
        }
        assertThat(Json.read(Api.body(api.get("runs")), JsonNode.class).get("items"))
                .hasSize(20);
    }

    private static String corpus(Api api, int seed, String language) {
        RunResult build = api.succeeded(api.build(SPEC.formatted(seed, language)));
        assertThat(build.progress().total()).isGreaterThan(200);
        return build.corpus();
    }
}

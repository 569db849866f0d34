package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.assay.contracts.Topic;
import dev.assay.contracts.run.RunResult;
import dev.assay.testkit.Installation;
import dev.assay.testkit.ServiceProcess;
import dev.assay.testkit.TestServers;
import java.sql.Connection;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.ResourceLock;

/** Topics hold prompts and replies briefly, and no run is the worse for it. */
@Tag("slow")
@ResourceLock(Stack.OWN_SERVICES)
class ExpiredTopicsTest {
    private static final String WEEK = "604800000";

    private final Stack stack = Stack.shared();
    private final Installation installation = TestServers.shared().newInstallation();

    @Test
    void olderTopicsAreShortenedAndAnswersThatExpireUnreadAreSentAgain() throws Exception {
        Stack.Model model = stack.newModel();
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", installation.kafka()))) {
            admin.createTopics(List.of(
                            topic(Topic.ANSWERS, WEEK), topic(Topic.ITEMS, "1800000"), topic(Topic.SCORES, "-1")))
                    .all()
                    .get();
            String run;
            try (ServiceProcess first = ServiceProcess.start("local", stack.environment(installation))) {
                assertThat(kept(admin, Topic.ANSWERS)).containsExactly("3600000", "600000");
                assertThat(kept(admin, Topic.RUN_RESULTS)).containsExactly("86400000", "14400000");
                assertThat(kept(admin, Topic.ITEMS)).containsExactly("1800000", "600000");
                assertThat(kept(admin, Topic.SCORES)).containsExactly("-1", WEEK);
                run = answerWithoutScoring(first, model);
            }
            admin.deleteRecords(Map.of(new TopicPartition(name(Topic.ANSWERS), 0), RecordsToDelete.beforeOffset(-1)))
                    .all()
                    .get();

            try (ServiceProcess second = ServiceProcess.start("local", stack.environment(installation))) {
                RunResult result = new Api(resource -> second.url()).succeeded(run);

                assertThat(result.trials().ended()).isEqualTo(40);
                assertThat(model.fake().counts().calls()).isEqualTo(40);
            }
        }
    }

    private String answerWithoutScoring(ServiceProcess process, Stack.Model model) throws Exception {
        Api api = new Api(resource -> process.url());
        Tables tables = new Tables(installation);
        api.importNumbers("forty", 40);
        try (Connection unused = tables.freeze("scoring.score")) {
            String run = api.submit(Stack.forty(model.name(), ""));
            await().atMost(Api.PATIENCE)
                    .until(() -> tables.any("run.lane")
                            && !tables.any("run.lane where model is not null and answered < total")
                            && !tables.any("run.outbox_page"));
            process.kill();
            return run;
        }
    }

    private NewTopic topic(Topic topic, String retention) {
        return new NewTopic(name(topic), 1, (short) 1).configs(Map.of("retention.ms", retention));
    }

    private List<String> kept(Admin admin, Topic topic) throws Exception {
        ConfigResource resource = new ConfigResource(ConfigResource.Type.TOPIC, name(topic));
        Config config = admin.describeConfigs(List.of(resource)).all().get().get(resource);
        return List.of(
                config.get("retention.ms").value(), config.get("segment.ms").value());
    }

    private String name(Topic topic) {
        return topic.fullName(installation.topicPrefix());
    }
}

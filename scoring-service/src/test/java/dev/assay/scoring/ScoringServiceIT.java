package dev.assay.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.score.Metric;
import dev.assay.contracts.score.MetricEvent;
import dev.assay.platform.records.Answer;
import dev.assay.platform.records.RunTotal;
import dev.assay.testkit.PackagedService;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusIntegrationTest
@QuarkusTestResource(PackagedService.class)
class ScoringServiceIT {
    PackagedService service;

    @Test
    void itTurnsAnswersIntoScoresAndMetrics() {
        List<String> replies = List.of("42", "42", "42", "41");

        for (int i = 0; i < replies.size(); i++) {
            service.send(Topic.ANSWERS, Json.read("""
                    {"run": "r", "suite": "custom", "labels": {}, "trial": "t%1$d", "position": %1$d, "item": "i%1$d",
                     "cluster": "i%1$d", "tags": {}, "subject": "model", "named": true, "variant": "default", "repeat": 0,
                     "scorer": "exact", "scoring": {}, "gold": "42", "reply": "%2$s", "finish": "complete", "measures": {}}
                    """.formatted(i, replies.get(i)), Answer.class));
        }
        service.send(Topic.TOTALS, Json.read("""
                {"run": "r", "suite": "custom", "labels": {}, "subjects": ["model"], "variants": [{"name": "default"}], "total": 4}
                """, RunTotal.class));

        assertThat(service.receive(Topic.METRICS, MetricEvent.class, MetricEvent::isFinal)
                        .metrics())
                .extracting(Metric::metric, Metric::value, Metric::n)
                .contains(tuple("accuracy", 0.75, 4L));
    }
}

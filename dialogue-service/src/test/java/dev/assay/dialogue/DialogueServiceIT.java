package dev.assay.dialogue;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.run.Roles;
import dev.assay.platform.records.Allowance;
import dev.assay.platform.records.ItemPage;
import dev.assay.platform.records.PartRequest;
import dev.assay.platform.records.Persona;
import dev.assay.suites.Suites;
import dev.assay.suites.stage.Suite;
import dev.assay.testkit.PackagedService;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusIntegrationTest
@QuarkusTestResource(PackagedService.class)
class DialogueServiceIT {
    PackagedService service;

    @ParameterizedTest
    @ValueSource(strings = {"en", "zh"})
    void itPutsAnInvestorIntoWords(String language) {
        Suite suite = Suites.named("finperma");
        JsonNode input = suite.planner()
                .plan(Json.object().put("personas", 1).put("language", language), Roles.NONE, null)
                .parts()
                .get(0);
        PartRequest request =
                new PartRequest(language, "finperma", 0, input, new Allowance(language, 1, false, null, false));

        service.send(
                Topic.PERSONAS,
                new Persona(request, suite.personas().orElseThrow().facts(input, null)));

        ItemPage last = service.receive(
                Topic.ITEMS, ItemPage.class, page -> page.build().equals(language) && page.end() != null);
        assertThat(last.end().failure()).isNull();
        assertThat(last.items()).isNotEmpty();
    }
}

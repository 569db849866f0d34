package dev.assay.persona;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.run.Roles;
import dev.assay.platform.records.Allowance;
import dev.assay.platform.records.PartRequest;
import dev.assay.platform.records.Persona;
import dev.assay.suites.Suites;
import dev.assay.suites.stage.Suite;
import dev.assay.testkit.PackagedService;
import dev.assay.testkit.Repository;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

@QuarkusIntegrationTest
@QuarkusTestResource(PackagedService.class)
class PersonaServiceIT {
    PackagedService service;

    @Test
    void itWorksOutTheSameInvestorAsThisJvm() {
        Suite suite = Suites.named("finperma");
        JsonNode input = suite.planner()
                .plan(Json.object().put("personas", 1), Roles.NONE, null)
                .parts()
                .get(0);

        service.send(
                Topic.PERSONA_REQUESTS,
                new PartRequest("build", "finperma", 0, input, new Allowance("build", 1, false, null, false)));

        JsonNode expected = suite.personas().orElseThrow().facts(input, null);
        assertThat(service.receive(Topic.PERSONAS, Persona.class, persona -> true)
                        .facts())
                .isEqualTo(Json.read(Json.write(expected), JsonNode.class));
    }

    @Test
    void itImportsEvents() throws IOException {
        byte[] events = Files.readAllBytes(Repository.root().resolve("examples/events.csv"));

        assertThat(service.upload("events/own", "events.csv", events)
                        .path("rows")
                        .asInt())
                .isPositive();
    }
}

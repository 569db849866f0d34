package dev.assay.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Topic;
import dev.assay.platform.records.PartRequest;
import dev.assay.testkit.PackagedService;
import dev.assay.testkit.Repository;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusIntegrationTest;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusIntegrationTest
@QuarkusTestResource(PackagedService.class)
class RunServiceIT {
    PackagedService service;

    /** An estimate takes a suite through all its stages, up to the prompts. */
    @ParameterizedTest
    @ValueSource(strings = {"en", "zh"})
    void itRehearsesASuite(String language) {
        JsonNode estimate = service.post(
                "estimates",
                "{suite: finperma, generate: {personas: 1, language: %s}, subjects: [external/mine]}"
                        .formatted(language));

        assertThat(estimate.path("trials").asInt()).isPositive();
    }

    @Test
    void itStartsARunAndAsksForItsCorpus() {
        String run = service.post("runs", "{suite: finperma, generate: {personas: 1}, subjects: [external/mine]}")
                .path("run")
                .asText();

        assertThat(service.receive(
                                Topic.PERSONA_REQUESTS,
                                PartRequest.class,
                                request -> request.build().startsWith(run))
                        .suite())
                .isEqualTo("finperma");
        assertThat(service.get("runs/" + run + "/prompts").path("state").asText())
                .isEqualTo("preparing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"snappy", "zstd", "gzip"})
    void itReadsParquet(String codec) throws IOException {
        String name = codec + ".parquet";
        byte[] file =
                Files.readAllBytes(Repository.root().resolve("platform/tables/src/test/resources/parquet/" + name));

        assertThat(service.upload("datasets/" + codec, name, file).path("rows").asInt())
                .isPositive();
    }

    @Test
    void itHoldsTheEventsSchemas() {
        assertThat(service.get("asyncapi").findValues("payload")).hasSameSizeAs(Topic.published());
    }
}

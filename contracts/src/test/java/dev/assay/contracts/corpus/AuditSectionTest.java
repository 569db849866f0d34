package dev.assay.contracts.corpus;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Json;
import java.util.List;
import org.junit.jupiter.api.Test;

class AuditSectionTest {
    @Test
    void anEmptyCellIsReadBack() {
        AuditSection section = new AuditSection(
                "Events",
                List.of("event", "recalls"),
                List.of(List.of(Json.tree("a"), Json.MAPPER.nullNode())),
                List.of());

        assertThat(Json.read(Json.write(section), AuditSection.class)).isEqualTo(section);
    }
}

package dev.assay.run.corpora.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.corpus.AuditSection;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TagCountsTest {
    @Test
    void listsATagWithFewValuesAndSumsUpOneWithMany() {
        TagCounts counts = new TagCounts();
        for (int i = 0; i < 10_010; i++) {
            counts.add(Map.of("even", "e" + i % 10, "few", i < 10 ? "10" : "9", "many", "m" + i % 100, "own", "o" + i));
        }

        assertThat(counts.section().orElseThrow().rows())
                .containsExactly(
                        AuditSection.row("even", "(10 values, with 1001 each)", 10_010L),
                        AuditSection.row("few", "9", 10_000L),
                        AuditSection.row("few", "10", 10L),
                        AuditSection.row("many", "(100 values, with 100 to 101 each)", 10_010L),
                        AuditSection.row("own", "(over 10000 values)", 10_010L));
    }
}

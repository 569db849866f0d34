package dev.assay.suites.bizfin.scoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.suites.scorers.Extractor;
import dev.assay.suites.scorers.ListGold;
import dev.assay.suites.scorers.SequenceScorer;
import dev.assay.suites.scorers.SetScorer;
import java.util.List;
import java.util.Optional;

/** FDD's set of false claims, or ELR's order of events. Either is right or wrong as a whole. */
record IdsScorer(String name, boolean ordered) implements TaskScorer {
    static final IdsScorer CLAIMS = new IdsScorer("false-claims", false);
    static final IdsScorer EVENTS = new IdsScorer("event-order", true);

    static Optional<List<String>> ids(JsonNode gold) {
        return Extractor.of(gold.asText()).ids().map(ListGold::texts);
    }

    @Override
    public boolean accepts(JsonNode gold) {
        return ids(gold).isPresent();
    }

    @Override
    public Score score(String reply, JsonNode gold, ObjectNode options) {
        Optional<List<String>> read = Extractor.of(reply).ids().map(ListGold::texts);
        List<String> target = ids(gold).orElseThrow();
        return ordered ? SequenceScorer.grade(read, target) : SetScorer.grade(read, target, false);
    }
}

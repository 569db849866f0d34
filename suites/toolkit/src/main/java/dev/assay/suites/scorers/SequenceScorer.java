package dev.assay.suites.scorers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.suites.stage.Scorer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Right when the reply lists the gold's elements in the gold's order. */
public final class SequenceScorer implements Scorer {
    public static final String NAME = "sequence";

    public static Score grade(Optional<List<String>> read, List<String> gold) {
        return read.map(given -> compare(given, gold).reading(given))
                .orElse(Accuracy.unreadable("the reply gives no single list"));
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Score score(String reply, JsonNode gold, ObjectNode options) {
        ListGold target = ListGold.required(gold);
        return grade(target.read(Extractor.of(reply)), target.elements());
    }

    private static Score compare(List<String> given, List<String> gold) {
        if (given.size() != gold.size()) {
            return Accuracy.wrong("the reply lists " + given.size() + ", and the target " + gold.size());
        }
        int place = Arrays.mismatch(given.toArray(), gold.toArray());
        return place < 0
                ? Accuracy.right("the reply's order is the target's")
                : Accuracy.wrong("the reply's order first differs from the target's in place " + (place + 1));
    }
}

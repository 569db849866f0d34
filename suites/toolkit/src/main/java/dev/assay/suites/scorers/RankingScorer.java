package dev.assay.suites.scorers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.suites.stage.Scorer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Right when the reply ranks the gold's elements as the gold does, best first. It also scores how near it came. */
public final class RankingScorer implements Scorer {
    public static final String NAME = "ranking";

    /** The share of the gold's pairs that the reply puts in the same order. An element left out spoils its pairs. */
    public static final String CONCORDANCE = "concordance";

    /** Whether it has two elements or more, all different. */
    public static boolean isRanking(ListGold gold) {
        return gold.elements().size() > 1
                && Set.copyOf(gold.elements()).size() == gold.elements().size();
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public List<String> scores() {
        return List.of(ACCURACY, CONCORDANCE);
    }

    @Override
    public Score score(String reply, JsonNode gold, ObjectNode options) {
        ListGold target = ListGold.required(gold);
        if (!isRanking(target)) {
            throw new IllegalArgumentException("the gold is not a ranking");
        }
        Optional<List<String>> read = target.read(Extractor.of(reply).boxFirst());
        return SequenceScorer.grade(read, target.elements())
                .with(Map.of(CONCORDANCE, concordance(read.orElse(List.of()), target.elements())));
    }

    private static double concordance(List<String> given, List<String> gold) {
        int[] places = gold.stream().mapToInt(given::indexOf).toArray();
        long agreed = 0;
        for (int better = 0; better < places.length; better++) {
            for (int worse = better + 1; worse < places.length; worse++) {
                agreed += places[better] >= 0 && places[better] < places[worse] ? 1 : 0;
            }
        }
        return agreed / (places.length * (places.length - 1.0) / 2);
    }
}

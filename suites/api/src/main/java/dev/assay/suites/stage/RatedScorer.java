package dev.assay.suites.stage;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.score.MetricDefinition;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A scorer whose replies may explain themselves. A run's judge, if it has one, rates the explanations, and so can
 * people, on a sheet. Ratings add to a trial's scores and change none of them.
 */
public interface RatedScorer extends Scorer {
    String JUDGE = "judge_";
    String PEOPLE = "people_";
    int LOWEST = 1;
    int HIGHEST = 5;

    List<String> criteria();

    /** The text to be rated. Empty for a reply that explains nothing. */
    Optional<String> explained(String reply, JsonNode gold);

    /** What the judge is asked. It names no subject, and holds no gold. */
    List<Message> ask(String evidence, String explained);

    /** The metrics of one kind of rater. */
    default List<MetricDefinition> ratings(String prefix) {
        return criteria().stream()
                .map(criterion -> new MetricDefinition(prefix + criterion, true, (double) LOWEST, (double) HIGHEST))
                .toList();
    }

    /** The scores in a verdict. There are none unless it rates every criterion within the scale. */
    Map<String, Double> judged(String verdict);
}

package dev.assay.suites.stage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Ids;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.score.MetricDefinition;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Has a run's judge sort a sample of the wrong answers into classes. It never changes how an answer is scored. */
public interface ErrorAnalysis {

    /** An unreadable reply shows no reasoning error to classify. */
    static boolean isWrong(Scorer.Score score) {
        return score.valid() && score.values().getOrDefault(Scorer.ACCURACY, 1.0) < 1;
    }

    /** The share of each class among the sampled answers. */
    Stream<MetricDefinition> metrics();

    /** The chance that a wrong answer is sampled, given a spec's {@code scoring}. */
    double share(ObjectNode options);

    /** What the judge is asked about a wrong answer. It names no subject or variant. */
    List<Message> ask(List<Message> prompt, Message reply, JsonNode gold);

    /** Whether a class can be read from what the judge wrote. */
    boolean isVerdict(String text);

    /** The scores that join the reply's. The verdict is empty if the judge gave none. */
    Map<String, Double> scores(String verdict);

    /** The draw leaves out the subject and the variant, so that they are compared on the same items. */
    default boolean samples(String item, int repeat, ObjectNode options) {
        return new Random(Ids.seed("error analysis", item, repeat)).nextDouble() < share(options);
    }
}

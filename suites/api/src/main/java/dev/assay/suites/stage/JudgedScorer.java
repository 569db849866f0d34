package dev.assay.suites.stage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.inference.Message;
import java.util.List;

/**
 * A scorer that needs a judge's verdict. {@link #score} is given that verdict in place of the reply. A run without a
 * judge leaves out the items that name it.
 */
public interface JudgedScorer extends Scorer {
    /** A failed judgement is tried twice more. */
    int MOST_CALLS = 3;

    /** What the judge is asked about a reply that is not blank. It names no subject or variant. */
    List<Message> ask(Message reply, JsonNode gold, ObjectNode options);

    /** Whether a verdict can be read from what the judge wrote. */
    boolean isVerdict(String text);
}

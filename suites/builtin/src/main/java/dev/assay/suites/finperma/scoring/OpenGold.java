package dev.assay.suites.finperma.scoring;

import dev.assay.suites.stage.Recall;
import java.util.List;

/**
 * The gold of an open question, which is all that its judge sees beside the reply.
 *
 * @param state the investor's true state at the checkpoint, in words
 * @param quotes the dated words of the exchanges in {@code evidence}
 */
public record OpenGold(String question, String state, List<String> quotes, List<Recall.Place> evidence) {

    public static final String SCORER = "memory-open";
}

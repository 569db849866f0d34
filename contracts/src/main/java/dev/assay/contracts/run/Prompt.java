package dev.assay.contracts.run;

import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Parameters;
import java.util.List;

/**
 * A question that awaits an external subject's reply. It holds what a model would be sent, and nothing of the gold.
 *
 * @param turn from 0. A trial's next turn is asked only once this one has its reply
 * @param parameters the spec's, for the subject to apply as far as it can
 */
public record Prompt(
        String item,
        String subject,
        String variant,
        int repeat,
        int turn,
        List<Message> messages,
        Parameters parameters) {}

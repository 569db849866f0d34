package dev.assay.run.estimates;

import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Message;
import dev.assay.platform.engine.Cost;
import java.util.List;

/**
 * The size of some calls, before anything is known of their replies.
 *
 * @param inputTokens a guess: four ASCII characters to a token, and one token for any other character
 * @param maxInputTokens the bound that a budget reserves
 */
record Load(double calls, double inputTokens, double maxInputTokens) {
    static final Load NONE = new Load(0, 0, 0);

    private static final int TOKENS_A_MESSAGE = 4;

    static Load of(Call call) {
        List<Message> messages = call.texts() == null
                ? call.messages()
                : call.texts().stream().map(Message::user).toList();
        double tokens = messages.stream()
                .mapToDouble(message -> TOKENS_A_MESSAGE
                        + message.content()
                                .codePoints()
                                .mapToDouble(c -> c < 128 ? 0.25 : 1)
                                .sum())
                .sum();
        return new Load(1, tokens, (double) Cost.bound(messages, 0, null).tokens());
    }

    Load plus(Load other) {
        return new Load(calls + other.calls, inputTokens + other.inputTokens, maxInputTokens + other.maxInputTokens);
    }

    Load times(double factor) {
        return new Load(calls * factor, inputTokens * factor, maxInputTokens * factor);
    }
}

package dev.assay.contracts.provenance;

import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a role was told.
 *
 * @param of for the judge, the scorer whose replies it was asked about; for the subjects, the variant
 * @param fingerprint of the judge's instructions, rubric included; or of all that subjects were sent for the run's
 *     first item. Every trial keeps its own prompt
 * @param instructions the start of the system message, if there is one
 */
public record PromptUse(
        String role,
        String of,
        String fingerprint,
        @Nullable String instructions) {
    private static final int MOST_CHARS = 4000;

    public static PromptUse of(String role, String of, List<Message> messages) {
        return new PromptUse(
                role,
                of,
                Ids.fingerprint(Json.write(messages)),
                messages.stream()
                        .filter(message -> message.role() == Message.Role.SYSTEM)
                        .map(Message::content)
                        .map(text -> text.length() > MOST_CHARS
                                ? text.substring(0, text.offsetByCodePoints(MOST_CHARS, -1)) + "…"
                                : text)
                        .findFirst()
                        .orElse(null));
    }

    PromptUse withoutText() {
        return new PromptUse(role, of, fingerprint, null);
    }
}

package dev.assay.run.trialstore;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.run.TrialExport;
import dev.assay.contracts.score.Outcome;
import dev.assay.contracts.score.ScoreEvent;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which of a run's trials a search wants. A part that is absent lets all pass.
 *
 * @param score the name of the score that {@code atLeast} and {@code below} bound; a trial without it never passes
 * @param text looked for, in any case, in the item's id, the prompt, the reply and what was said about the reply
 */
public record TrialFilter(
        @Nullable String item,
        @Nullable String subject,
        @Nullable String variant,
        @Nullable Outcome outcome,
        List<Map.Entry<String, String>> tags,
        @Nullable String score,
        @Nullable Double atLeast,
        @Nullable Double below,
        @Nullable String text) {

    public TrialFilter {
        if (score == null && (atLeast != null || below != null)) {
            throw new BadInput("atLeast and below need the name of a score, such as score=accuracy");
        }
    }

    boolean passes(ScoreEvent event) {
        return allows(item, event.item())
                && allows(subject, event.subject())
                && allows(variant, event.variant())
                && allows(outcome, event.outcome())
                && event.tags().entrySet().containsAll(tags)
                && (score == null || isWithinBounds(event.scores().get(score)));
    }

    boolean findsTextIn(TrialExport trial) {
        if (text == null) {
            return true;
        }
        String wanted = text.toLowerCase(Locale.ROOT);
        return Stream.concat(
                        Stream.of(
                                trial.item(),
                                trial.reply(),
                                trial.toolCalls() == null ? null : Json.write(trial.toolCalls()),
                                trial.reasoning(),
                                trial.explanation(),
                                trial.verdict(),
                                trial.error()),
                        trial.messages().stream().map(Message::content))
                .filter(Objects::nonNull)
                .anyMatch(part -> part.toLowerCase(Locale.ROOT).contains(wanted));
    }

    private boolean isWithinBounds(@Nullable Double value) {
        return value != null && (atLeast == null || value >= atLeast) && (below == null || value < below);
    }

    private static <T> boolean allows(@Nullable T wanted, T found) {
        return wanted == null || wanted.equals(found);
    }
}

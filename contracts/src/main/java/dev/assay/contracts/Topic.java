package dev.assay.contracts;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every topic, declared once. Those with an event type are public, and carry CloudEvents. */
public enum Topic {
    PERSONA_REQUESTS("corpus.requests.persona", null),
    DIALOGUE_REQUESTS("corpus.requests.dialogue", null),
    PERSONAS("personas", null),
    ITEMS("items", null),
    BUILD_ALLOWANCES("build.allowances", null),
    BUILD_SPENDING("build.spending", null),
    BUILD_ENDS("build.ends", null),
    INFERENCE_REQUESTS("inference.requests", null),
    INFERENCE_WITHDRAWALS("inference.withdrawals", null),
    RUN_RESULTS("inference.results.run", null),
    DIALOGUE_RESULTS("inference.results.dialogue", null),
    ANSWERS("answers", null),
    TOTALS("totals", null),
    DEAD_LETTERS("dead-letters", null),
    SCORES("scores", "assay.score.v1"),
    METRICS("metrics", "assay.metric.v1"),
    RUNS("runs", "assay.run.v1"),
    BARS("market.bars", "assay.bar.v1"),
    NEWS("market.news", "assay.news.v1");

    private final String suffix;
    private final @Nullable String eventType;

    Topic(String suffix, @Nullable String eventType) {
        this.suffix = suffix;
        this.eventType = eventType;
    }

    public String fullName(String prefix) {
        return prefix + "." + suffix;
    }

    public Optional<String> eventType() {
        return Optional.ofNullable(eventType);
    }
}

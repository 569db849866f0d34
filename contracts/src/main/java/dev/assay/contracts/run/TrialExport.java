package dev.assay.contracts.run;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Usage;
import dev.assay.contracts.score.Outcome;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One line of a run's export.
 *
 * @param reply null when the call failed
 * @param finish absent unless the reply was cut off or refused
 * @param extracted the answer that the scorer read
 * @param explanation why the scorer found the reply right, wrong or invalid
 * @param verdict what the judge wrote
 * @param episode the course of a trial that unfolded in turns, such as an account's equity curve and trades
 */
public record TrialExport(
        String item,
        String subject,
        String variant,
        int repeat,
        Outcome outcome,
        List<Message> messages,
        @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable String reply,
        @Nullable String reasoning,
        Reply.@Nullable Finish finish,
        JsonNode gold,
        Map<String, Double> scores,
        Map<String, String> tags,
        @Nullable String extracted,
        @Nullable String explanation,
        @Nullable Usage usage,
        @Nullable String error,
        @Nullable String verdict,
        @Nullable JsonNode episode) {}

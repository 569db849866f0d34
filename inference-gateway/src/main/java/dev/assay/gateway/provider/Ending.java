package dev.assay.gateway.provider;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a provider's finish reason means. A reply counts as whole only for a reason that is known to say so. */
enum Ending {
    /** Many servers give no reason at all. */
    WHOLE("|null|none|stop(ped)?|(matched_)?stop(_sequence|_token|_word)?|end(_turn)?|eos(_token)?|completed?"
            + "|finish(ed)?|normal|tool_(calls?|use)|function_call"),
    CUT_OFF("(model_)?length|max_(output_|new_)?tokens|token_limit|model_context_window_exceeded|pause_turn"
            + "|compaction|continuation|repetition"),
    REFUSED("content_filter.*|refusal|sensitive|guardrail_intervened|error_toxic|blocklist|spii"
            + "|(image_)?(safety|prohibited_content|recitation)"),
    /** The provider's own fault, which another attempt may not meet. */
    BROKEN("(\\w+_)?error|insufficient_system_resource|abort(ed)?|time_?out|cancell?ed"),
    UNKNOWN("(?s).*");

    private final Pattern reasons;

    Ending(String reasons) {
        this.reasons = Pattern.compile(reasons);
    }

    static Ending of(JsonNode body) {
        String reason = reason(body);
        return Stream.of(values())
                .filter(ending -> ending.reasons.matcher(reason).matches())
                .findFirst()
                .orElseThrow();
    }

    static String reason(JsonNode body) {
        return body.at("/choices/0/finish_reason")
                .asText(body.path("stop_reason").asText(""))
                .strip()
                .toLowerCase(Locale.ROOT);
    }
}

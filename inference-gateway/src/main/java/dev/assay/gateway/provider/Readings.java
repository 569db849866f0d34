package dev.assay.gateway.provider;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Embedding;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Reply.Finish;
import dev.assay.contracts.inference.Usage;
import dev.assay.gateway.models.Secrets;
import dev.assay.gateway.provider.Attempt.Cause;
import dev.assay.platform.config.ModelConfig;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Turns a provider's response into an attempt's outcome. It reads the body itself, since LangChain4j loses or changes
 * something in every part of a reply; docs/gateway.md lists what.
 */
final class Readings {
    private static final int MAX_MESSAGE_CHARS = 600;

    /** A prompt that fills this much of the context was most likely cut to fit. */
    private static final double FULL_CONTEXT = 0.98;

    private static final long SMALLEST_CONTEXT = 2048;

    private final ModelConfig config;
    private final Secrets secrets;

    Readings(ModelConfig config, Secrets secrets) {
        this.config = config;
        this.secrets = secrets;
    }

    /** Some servers count too few tokens for other reasons, so the count must also be that of a full context. */
    private static boolean wasCut(Call call, long counted) {
        long context = Long.highestOneBit(2 * counted - 1);
        return counted >= FULL_CONTEXT * Math.max(context, SMALLEST_CONTEXT) && counted < Tokens.atLeast(call);
    }

    Attempt read(Call call, Response response, long latencyMs, Instant now) {
        Optional<Usage> reported = Tokens.reported(response.json().path("usage"), config.price());
        Usage billed = reported.orElse(Usage.NONE);
        String version = response.json().path("model").isTextual()
                ? oneLine(response.json().path("model").asText())
                : null;
        if (response.failed()) {
            if (call.texts() == null && Errors.isRefusal(response)) {
                return new Attempt.Answered(
                        new Reply("", null, Finish.REFUSED, billed, latencyMs, version, false, null));
            }
            return error(response, billed, now);
        }
        if (config.contextTokens() != null
                && call.texts() == null
                && billed.inputTokens() >= FULL_CONTEXT * config.contextTokens()) {
            return failed(
                    Cause.REJECTED,
                    "context overflow: the prompt filled contextTokens, so the server may have cut it",
                    billed);
        }

        if (config.contextTokens() == null && call.conversation() == null && wasCut(call, billed.inputTokens())) {
            return failed(
                    Cause.REJECTED,
                    "context overflow: the server counted " + billed.inputTokens()
                            + " tokens, fewer than the prompt has words,"
                            + " so it cut the prompt; raise its context length, or set contextTokens if it counts another way",
                    billed);
        }
        if (call.texts() != null) {
            List<Embedding> vectors =
                    vectors(response.json().path("data"), call.texts().size());
            Usage usage = reported.orElseGet(() -> estimated(call, ""));
            return vectors.isEmpty()
                    ? failed(Cause.PASSING, "the provider did not send one vector for each text", billed)
                    : new Attempt.Answered(
                            new Reply("", null, Finish.COMPLETE, usage, latencyMs, version, false, vectors));
        }
        Optional<Content> found = Content.of(response.json(), secrets::maskAnswer);
        if (found.isEmpty()) {
            return unusable(response, billed);
        }
        Content content = found.get();
        // A server that counts nothing must not slip past budgets and limits on tokens.
        Usage usage = reported.orElseGet(() -> estimated(
                call,
                content.text()
                        + content.reasoning()
                        + (content.toolCalls().isEmpty() ? "" : Json.write(content.toolCalls()))));
        return answered(
                content.stoppedAt(Objects.requireNonNullElse(call.parameters().stop(), List.of())),
                usage,
                latencyMs,
                version);
    }

    /** A memory server does not say what its own models used. */
    Attempt recalled(String text, long latencyMs) {
        Content content = new Content(Content.wellFormed(secrets.maskAnswer(text)), "", List.of(), Finish.COMPLETE);
        return answered(content, Usage.NONE, latencyMs, null);
    }

    /** For a response that was not read to its end, where its usage stands. The model is taken to have used its limit. */
    Attempt unread(Call call) {
        long output = Objects.requireNonNullElse(call.parameters().maxTokens(), 0);
        return tooLarge(Tokens.priced(Tokens.estimate(call), output, config.price()));
    }

    private Attempt answered(Content content, Usage usage, long latencyMs, @Nullable String version) {
        return content.fitted()
                .<Attempt>map(fitted -> new Attempt.Answered(fitted.reply(usage, latencyMs, version)))
                .orElseGet(() -> tooLarge(usage));
    }

    private Attempt tooLarge(Usage billed) {
        return failed(
                Cause.REJECTED,
                "the reply is larger than Assay's limit of " + Reply.MAX_CONTENT_BYTES / 1024 + " KiB",
                billed);
    }

    /** An unknown reason would most likely come again, and each attempt is paid for. */
    private Attempt unusable(Response response, Usage billed) {
        String reason = "the finish reason '" + Ending.reason(response.json()) + "'";
        return switch (Ending.of(response.json())) {
            case UNKNOWN ->
                failed(Cause.REJECTED, "the reply ended with " + reason + ", so it may not be whole", billed);
            case BROKEN -> failed(Cause.PASSING, "the reply broke off with " + reason, billed);
            default -> failed(Cause.PASSING, "the provider sent no usable reply (" + response.describe() + ")", billed);
        };
    }

    Attempt.Failed error(Response response, Usage billed, Instant now) {
        Attempt.Failed error = Errors.read(response, String.valueOf(config.baseUrl()), billed, now);
        return new Attempt.Failed(error.cause(), oneLine(error.message()), error.hint(), billed);
    }

    Attempt.Failed failed(Cause cause, String message, Usage billed) {
        return new Attempt.Failed(cause, oneLine(message), Duration.ZERO, billed);
    }

    private Usage estimated(Call call, String output) {
        return Tokens.priced(Tokens.estimate(call), Tokens.estimate(output), config.price());
    }

    /** In the order of the texts; empty unless each has exactly one. */
    private static List<Embedding> vectors(JsonNode data, int count) {
        boolean indexed =
                data.valueStream().anyMatch(entry -> entry.path("index").asInt() != 0);
        Map<Integer, Embedding> byIndex = new TreeMap<>();
        for (int position = 0; position < data.size(); position++) {
            JsonNode numbers = data.path(position).path("embedding");
            // Gemini leaves out an index of 0.
            int index = indexed ? data.path(position).path("index").asInt() : position;
            if (index < 0
                    || index >= count
                    || numbers.isEmpty()
                    || !numbers.isArray()
                    || !numbers.valueStream().allMatch(JsonNode::isNumber)) {
                return List.of();
            }
            float[] values = new float[numbers.size()];
            for (int i = 0; i < values.length; i++) {
                values[i] = numbers.path(i).floatValue();
            }
            byIndex.put(index, Embedding.of(values));
        }
        return (byIndex.size() == count && data.size() == count) ? List.copyOf(byIndex.values()) : List.of();
    }

    /** Masks first, or cutting could leave the start of a key. */
    private String oneLine(String text) {
        String line = secrets.maskError(text).strip().replaceAll("\\s+", " ");
        return Content.wellFormed(
                line.length() > MAX_MESSAGE_CHARS ? line.substring(0, MAX_MESSAGE_CHARS) + "..." : line);
    }
}

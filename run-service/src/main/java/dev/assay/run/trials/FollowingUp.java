package dev.assay.run.trials;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.inference.ToolCall;
import dev.assay.contracts.inference.Usage;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Asks a trial's further questions in one round, and makes one reply of all that the subject said. */
record FollowingUp(String run, Participant subject, Answered answered, int sample) implements Errand {
    static final String KIND = "follow-up";

    static boolean isNeeded(Answered answered) {
        Reply reply = answered.reply();
        return !answered.trial().unasked().isEmpty()
                && answered.error() == null
                && reply != null
                && reply.finish() == Reply.Finish.COMPLETE;
    }

    @Override
    public String id() {
        return Errand.id(KIND, answered.trial());
    }

    Step<Ending> begin() {
        return new Step.Ask<>(
                Json.object(),
                answered.trial().unasked().stream()
                        .map(followUp -> new Call(subject.name(), messages(answered, followUp), subject.parameters()))
                        .toList());
    }

    @Override
    public Step<Ending> advance(JsonNode state, List<InferenceResult> results) {
        return new Step.Done<>(end(joined(answered, results)));
    }

    @Override
    public Ending fail(String cause) {
        return end(
                failed(answered, cause, Objects.requireNonNull(answered.reply()).usage()));
    }

    static List<Message> messages(Answered answered, String followUp) {
        List<Message> messages = new ArrayList<>(answered.messages());
        Message last = messages.remove(messages.size() - 1);
        messages.add(new Message(last.role(), last.content() + "\n\n" + followUp));
        return messages;
    }

    /** A further reply that was refused, was cut off or waits for a tool is not read, and stands as an empty one. */
    static Answered joined(Answered answered, List<InferenceResult> results) {
        Reply first = Objects.requireNonNull(answered.reply());
        Usage usage = results.stream().map(InferenceResult::usage).reduce(first.usage(), Usage::plus);
        List<String> texts = new ArrayList<>(List.of(first.text()));
        List<ToolCall> toolCalls = new ArrayList<>(first.toolCallsOrEmpty());
        long latency = first.latencyMs();
        boolean cached = first.cached();
        for (InferenceResult result : results) {
            Reply reply = result.reply();
            if (reply == null) {
                return failed(answered, Objects.requireNonNull(result.failure()).message(), usage);
            }
            texts.add(reply.finish() == Reply.Finish.COMPLETE ? reply.text() : "");
            toolCalls.addAll(reply.toolCallsOrEmpty());
            latency += reply.latencyMs();
            cached &= reply.cached();
        }
        Reply whole = new Reply(
                        Json.write(texts),
                        first.reasoning(),
                        Reply.Finish.COMPLETE,
                        usage,
                        latency,
                        first.modelVersion(),
                        cached)
                .withToolCalls(toolCalls);
        if (Json.write(whole).getBytes(StandardCharsets.UTF_8).length > Reply.MAX_BYTES) {
            return failed(
                    answered,
                    "the replies together are larger than Assay's limit of " + Reply.MAX_BYTES / 1024 + " KiB",
                    usage);
        }
        return answered.followedUp().replied(whole);
    }

    /** It keeps no reply, so that repeating the run's errors asks the whole trial again. */
    private static Answered failed(Answered answered, String cause, Usage billed) {
        return answered.followedUp().failed("a follow-up got no answer: " + cause, billed);
    }

    private Ending end(Answered ended) {
        return (tx, errands) -> errands.end(tx, run, subject.name(), ended);
    }
}

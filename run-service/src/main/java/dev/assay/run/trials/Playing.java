package dev.assay.run.trials;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Failure;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.inference.Usage;
import dev.assay.contracts.run.RunSpec;
import dev.assay.contracts.run.Variant;
import dev.assay.platform.async.Loops;
import dev.assay.platform.storage.Tx;
import dev.assay.platform.window.Work;
import dev.assay.suites.Suites;
import dev.assay.suites.stage.Baseline;
import dev.assay.suites.stage.Episode;
import dev.assay.suites.stage.LiveFeed;
import dev.assay.suites.stage.TrialStage;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes one subject through one item's episode. On past data that is a single procedure. In a live run each call is a
 * procedure of its own, and between them the episode is {@link Waiting}, so that no feed is read under a window's lock.
 *
 * @param trial with the item's gold, from which the episode is opened
 * @param firstTurn tells a live episode's procedures apart
 */
record Playing(String run, RunSpec spec, Participant subject, Trial trial, int firstTurn) implements Errand {
    static final String KIND = "episode";

    /**
     * How far it has come.
     *
     * @param saved absent before its first step
     * @param turns how often the subject has been asked
     * @param messages every prompt and reply so far; none for a subject that is not exported
     * @param latencyMs summed over its calls; absent before the first
     * @param modelVersion the last that the provider reported
     */
    record Progress(
            @Nullable JsonNode saved,
            int turns,
            List<Message> messages,
            Usage usage,
            @Nullable Long latencyMs,
            @Nullable String modelVersion) {
        static final Progress NONE = new Progress(null, 0, List.of(), Usage.NONE, null, null);

        Progress at(JsonNode state, int turn, List<Message> said) {
            return new Progress(state, turn, said, usage, latencyMs, modelVersion);
        }

        Progress with(InferenceResult result) {
            Reply reply = result.reply();
            if (reply == null) {
                return new Progress(saved, turns, messages, usage.plus(result.usage()), latencyMs, modelVersion);
            }
            return new Progress(
                    saved,
                    turns,
                    Stream.concat(messages.stream(), Stream.of(reply.asMessage()))
                            .toList(),
                    usage.plus(reply.usage()),
                    latency() + reply.latencyMs(),
                    reply.modelVersion() == null ? modelVersion : reply.modelVersion());
        }

        /** The episode as one reply. */
        Reply whole(Episode.End end) {
            return new Reply(end.reply(), null, end.finish(), usage, latency(), modelVersion, false)
                    .withToolCalls(Message.toolCallsIn(messages));
        }

        private long latency() {
            return Objects.requireNonNullElse(latencyMs, 0L);
        }
    }

    /** Counts each call on its subject's lane as it comes in, so that a long episode's cost shows before its end. */
    static Uni<Void> book(Tx tx, List<Work.Settled> results) {
        Map<String, List<Work.Settled>> byRun = results.stream()
                .filter(settled -> !settled.result().failedAs(Failure.Kind.WITHDRAWN))
                .collect(Collectors.groupingBy(Work.Settled::owner, TreeMap::new, Collectors.toList()));
        return Loops.each(
                byRun.entrySet(),
                run -> Lane.lock(tx, run.getKey(), run.getValue().get(0).call().model())
                        .chain(lane -> {
                            book(
                                    lane,
                                    run.getValue().stream()
                                            .map(Work.Settled::result)
                                            .toList());
                            return tx.session().update(lane);
                        }));
    }

    static void book(Lane lane, List<InferenceResult> results) {
        Replies replies = lane.replies();
        for (InferenceResult result : results) {
            Reply reply = result.reply();
            replies = reply == null ? replies.plus(result.usage()) : replies.plus(reply);
        }
        lane.replies = Json.write(replies);
    }

    @Override
    public String id() {
        return Errand.id(KIND, trial) + "/" + firstTurn;
    }

    @Override
    public int sample() {
        return trial.sample(spec);
    }

    Playing from(int turn) {
        return new Playing(run, spec, subject, trial, turn);
    }

    Step<Ending> begin() {
        return spec.live() == null
                ? step(Progress.NONE, null, null)
                : new Step.Done<>(new Waiting(this, Progress.NONE, null).atOnce());
    }

    @Override
    public Step<Ending> advance(JsonNode state, List<InferenceResult> results) {
        InferenceResult result = results.get(0);
        Progress progress = Json.read(state, Progress.class).with(result);
        return spec.live() == null
                ? step(progress, result, null)
                : new Step.Done<>(new Waiting(this, progress, result).atOnce());
    }

    @Override
    public Ending fail(String cause) {
        return fail(Progress.NONE, "the episode failed: " + cause);
    }

    Ending fail(Progress progress, String cause) {
        return end(new Answered(
                trial.withGold(Json.object()), progress.messages(), null, null, cause, progress.usage(), null));
    }

    /** Goes on until a model must be asked, the feed awaited, or the trial ends. */
    Step<Ending> step(Progress before, @Nullable InferenceResult result, @Nullable LiveFeed feed) {
        TrialStage stage = Suites.named(spec.suite()).trials();
        Variant variant = spec.variant(trial.variant());
        Episode episode = stage.episode(trial.gold(), variant, before.saved(), feed);
        Failure failure = result == null ? null : result.failure();
        if (failure != null && !episode.goesOnUnanswered()) {
            return new Step.Done<>(fail(before, failure.message()));
        }
        Optional.ofNullable(result).map(InferenceResult::reply).ifPresent(episode::take);

        List<Message> messages = new ArrayList<>(before.messages());
        int turns = before.turns();
        Episode.Turn turn = episode.next();
        for (; turn instanceof Episode.Ask ask; turn = episode.next()) {
            List<Message> prompt = subject.named() ? stage.prompt(ask.context(), variant) : List.of();
            messages.addAll(prompt);
            if (subject.isModel()) {
                return ask(before.at(episode.save(), turns + 1, messages), prompt);
            }
            Baseline.Trivial baseline =
                    (Baseline.Trivial) stage.baseline(subject.name()).orElseThrow();
            String reply =
                    baseline.rule().reply(ask.context(), variant, Episode.seed(trial.item(), trial.repeat(), turns++));
            messages.addAll(subject.named() ? List.of(Message.assistant(reply)) : List.of());
            episode.take(Reply.ofRule(reply));
        }
        return new Step.Done<>(ending(turn, before.at(episode.save(), turns, messages), feed));
    }

    private Step<Ending> ask(Progress progress, List<Message> prompt) {
        if (subject.isExternal()) {
            PromptTable.Entry entry = new PromptTable.Entry(new Asking.Move(this, progress), prompt);
            return new Step.Done<>((tx, errands) -> PromptTable.add(tx, run, subject.name(), List.of(entry)));
        }
        return new Step.Ask<>(Json.tree(progress), List.of(new Call(subject.name(), prompt, subject.parameters())));
    }

    private Ending ending(Episode.Turn turn, Progress progress, @Nullable LiveFeed feed) {
        if (turn instanceof Episode.Wait wait) {
            return new Waiting(this, progress, null).until(wait, Objects.requireNonNull(feed));
        }
        if (turn instanceof Episode.End end) {
            return end(new Answered(
                    trial.withGold(end.gold()),
                    progress.messages(),
                    progress.whole(end),
                    null,
                    null,
                    null,
                    end.course()));
        }
        return fail(progress, ((Episode.Fail) turn).cause());
    }

    private Ending end(Answered answered) {
        return (tx, errands) -> errands.record(tx, run, subject.name(), List.of(answered));
    }
}

package dev.assay.suites.mila.profile;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Failure;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.ModelKind;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Step;
import dev.assay.suites.stage.History;
import dev.assay.suites.stage.Memory;
import dev.assay.suites.stage.Recall;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Has a model write each item's profile, in two rounds: the analysts, and after the conflict check the synthesis. It
 * works for each variant, from that variant's features, so a withheld block never reaches it.
 */
public record Analysts(String model) implements Memory {
    /** Bounds a round, for an investor with years of days. */
    private static final int PROFILES_A_ROUND = 100;

    /**
     * How far the work is.
     *
     * @param drafts of the first of those waiting, between the two rounds
     */
    record State(List<Features> waiting, List<Draft> drafts, List<Recall> done) {
        List<Features> batch() {
            return waiting.subList(0, Math.min(waiting.size(), PROFILES_A_ROUND));
        }
    }

    record Draft(Review review, boolean fellBack, @Nullable String failure) {
        boolean needsSynthesis() {
            return failure == null && !review.supported().isEmpty();
        }
    }

    @Override
    public Optional<Need> needs() {
        return Optional.of(new Memory.Need(model, ModelKind.CHAT));
    }

    /** Each history's query holds the item's features. */
    @Override
    public Step<List<Recall>> begin(String name, List<History> histories) {
        return next(new State(
                histories.stream()
                        .map(history -> Json.read(history.query(), Features.class))
                        .toList(),
                List.of(),
                List.of()));
    }

    @Override
    public Step<List<Recall>> advance(JsonNode saved, List<InferenceResult> results) {
        State state = Json.read(saved, State.class);
        List<Call> calls = calls(state);
        return next(after(
                state, IntStream.range(0, calls.size()).boxed().collect(Collectors.toMap(calls::get, results::get))));
    }

    private Step<List<Recall>> next(State from) {
        State state = from;
        while (!state.waiting().isEmpty()) {
            List<Call> calls = calls(state);
            if (!calls.isEmpty()) {
                return new Step.Ask<>(Json.tree(state), calls);
            }
            state = after(state, Map.of());
        }
        return new Step.Done<>(state.done());
    }

    /** A view is often the same for days on end, and is then asked about once. One that is all unknown is not. */
    private List<Call> calls(State state) {
        List<Features> batch = state.batch();
        Stream<Call> calls = state.drafts().isEmpty()
                ? batch.stream()
                        .flatMap(features ->
                                seeing(features).stream().map(analyst -> Briefs.analysis(model, analyst, features)))
                : IntStream.range(0, batch.size())
                        .filter(at -> state.drafts().get(at).needsSynthesis())
                        .mapToObj(at ->
                                Briefs.synthesis(model, state.drafts().get(at).review(), batch.get(at)));
        return calls.distinct().toList();
    }

    private State after(State state, Map<Call, InferenceResult> results) {
        List<Features> batch = state.batch();
        if (state.drafts().isEmpty()) {
            return new State(
                    state.waiting(),
                    batch.stream().map(features -> draft(features, results)).toList(),
                    state.done());
        }
        List<Recall> done = new ArrayList<>(state.done());
        IntStream.range(0, batch.size())
                .forEach(at -> done.add(finish(batch.get(at), state.drafts().get(at), results)));
        return new State(state.waiting().subList(batch.size(), state.waiting().size()), List.of(), done);
    }

    private Draft draft(Features features, Map<Call, InferenceResult> results) {
        List<Conclusion> conclusions = new ArrayList<>();
        boolean fellBack = false;
        String failure = null;
        for (Analyst analyst : seeing(features)) {
            InferenceResult result = Objects.requireNonNull(results.get(Briefs.analysis(model, analyst, features)));
            failure = result.failure() == null ? failure : result.failure().message();
            Optional<Conclusion> written = text(result).flatMap(text -> Briefs.conclusion(analyst, text));
            fellBack |= written.isEmpty();
            written.or(() -> Template.conclude(analyst, features)).ifPresent(conclusions::add);
        }
        return new Draft(Review.of(conclusions, features), fellBack, failure);
    }

    /** A failed call fails the item's trials, since falling back would let an outage change them unnoticed. */
    private Recall finish(Features features, Draft draft, Map<Call, InferenceResult> results) {
        Review review = draft.review();
        Optional<InferenceResult> result = Optional.ofNullable(
                draft.needsSynthesis() ? results.get(Briefs.synthesis(model, review, features)) : null);
        Optional<String> failure = Optional.ofNullable(draft.failure())
                .or(() -> result.map(InferenceResult::failure).map(Failure::message));
        if (failure.isPresent()) {
            return Recall.failed("analyst " + model + " wrote no profile: " + failure.get());
        }
        Optional<Briefs.Synthesis> written = result.flatMap(Analysts::text).flatMap(Briefs::synthesis);
        Briefs.Synthesis synthesis = written.orElseGet(
                () -> new Briefs.Synthesis(Template.overview(features), Template.highlights(review), List.of()));
        Profile profile = new Profile(
                features.cutoff(),
                synthesis.overview(),
                review.summaries(features),
                synthesis.highlights(),
                Stream.concat(review.caveats().stream(), synthesis.caveats().stream())
                        .distinct()
                        .toList(),
                draft.fellBack() || (result.isPresent() && written.isEmpty()));
        return new Recall(List.of(new Recall.Passage(Json.write(profile), null)));
    }

    private static List<Analyst> seeing(Features features) {
        return Arrays.stream(Analyst.values())
                .filter(analyst -> !analyst.known(features).isEmpty())
                .toList();
    }

    private static Optional<String> text(InferenceResult result) {
        return Optional.ofNullable(result.reply())
                .filter(reply -> reply.finish() == Reply.Finish.COMPLETE)
                .map(Reply::text);
    }
}

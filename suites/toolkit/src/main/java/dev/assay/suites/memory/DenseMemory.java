package dev.assay.suites.memory;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Embedding;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.ModelKind;
import dev.assay.contracts.inference.Step;
import dev.assay.suites.stage.History;
import dev.assay.suites.stage.Memory;
import dev.assay.suites.stage.Recall;
import dev.assay.suites.stage.Recall.Passage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * {@code dense}: the exchanges whose embeddings are nearest to the question's, by cosine. A text's vector depends on no
 * other text, so all are made in one round, and each question is ranked against its own history alone.
 */
record DenseMemory(String embedder, int topK) implements Memory {
    /** Their vectors fit one reply at 4,096 dimensions. */
    private static final int TEXTS_A_CALL = 16;

    /** A question, and how many of the passages had been said by then. */
    private record Query(String text, int passages) {}

    private record State(List<Passage> passages, List<Query> queries) {
        List<String> texts() {
            return Stream.concat(
                            passages.stream().map(Passage::text),
                            queries.stream()
                                    .filter(query -> query.passages() > 0)
                                    .map(Query::text))
                    .distinct()
                    .toList();
        }
    }

    @Override
    public Optional<Need> needs() {
        return Optional.of(new Need(embedder, ModelKind.EMBEDDING));
    }

    @Override
    public Step<List<Recall>> begin(String name, List<History> histories) {
        State state = new State(
                Passages.of(History.allSessions(histories)),
                histories.stream()
                        .map(history -> new Query(
                                history.query(), Passages.of(history.sessions()).size()))
                        .toList());
        List<String> texts = state.texts();
        List<Call> calls = new ArrayList<>();
        for (int first = 0; first < texts.size(); first += TEXTS_A_CALL) {
            calls.add(Call.embedding(embedder, texts.subList(first, Math.min(texts.size(), first + TEXTS_A_CALL))));
        }
        return calls.isEmpty() ? advance(Json.tree(state), List.of()) : new Step.Ask<>(Json.tree(state), calls);
    }

    @Override
    public Step<List<Recall>> advance(JsonNode saved, List<InferenceResult> results) {
        State state = Json.read(saved, State.class);
        List<String> texts = state.texts();
        List<Embedding> embeddings = results.stream().flatMap(this::embeddings).toList();
        if (embeddings.size() != texts.size()) {
            throw new BadInput(embedder + " gave " + embeddings.size() + " vectors for " + texts.size() + " texts");
        }
        Map<String, float[]> vectors = new HashMap<>();
        for (int place = 0; place < texts.size(); place++) {
            vectors.put(texts.get(place), embeddings.get(place).values());
        }
        return new Step.Done<>(state.queries().stream()
                .map(query -> recall(state.passages().subList(0, query.passages()), query.text(), vectors))
                .toList());
    }

    private Stream<Embedding> embeddings(InferenceResult result) {
        if (result.reply() == null) {
            throw new BadInput(
                    embedder + ": " + Objects.requireNonNull(result.failure()).message());
        }
        return Objects.requireNonNullElse(result.reply().embeddings(), List.<Embedding>of()).stream();
    }

    private Recall recall(List<Passage> passages, String query, Map<String, float[]> vectors) {
        double[] scores = passages.stream()
                .mapToDouble(passage -> cosine(
                        Objects.requireNonNull(vectors.get(query)),
                        Objects.requireNonNull(vectors.get(passage.text()))))
                .toArray();
        return new Recall(Passages.pick(passages, Passages.best(scores, topK)));
    }

    private double cosine(float[] one, float[] other) {
        double norms = Math.sqrt(dot(one, one) * dot(other, other));
        if (one.length != other.length || !(norms > 0) || Double.isInfinite(norms)) {
            throw new BadInput(embedder + " gave vectors that are zero, not finite or of different lengths");
        }
        return dot(one, other) / norms;
    }

    private static double dot(float[] one, float[] other) {
        double sum = 0;
        for (int place = 0; place < one.length; place++) {
            sum += (double) one[place] * other[place];
        }
        return sum;
    }
}

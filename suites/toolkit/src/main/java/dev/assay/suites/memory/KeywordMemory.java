package dev.assay.suites.memory;

import dev.assay.contracts.inference.Step;
import dev.assay.suites.stage.History;
import dev.assay.suites.stage.Memory;
import dev.assay.suites.stage.Recall;
import dev.assay.suites.stage.Recall.Passage;
import java.util.List;
import java.util.Optional;

/** {@code bm25}: the exchanges that best match the question's words. Each history is an index of its own. */
record KeywordMemory(int topK) implements Memory {
    @Override
    public Optional<Need> needs() {
        return Optional.empty();
    }

    @Override
    public Step<List<Recall>> begin(String name, List<History> histories) {
        Bm25 bm25 = new Bm25();
        return new Step.Done<>(
                histories.stream().map(history -> recall(bm25, history)).toList());
    }

    private Recall recall(Bm25 bm25, History history) {
        List<Passage> passages = Passages.of(history.sessions());
        List<String> texts = passages.stream().map(Passage::text).toList();
        return new Recall(Passages.pick(passages, bm25.search(texts, history.query(), topK)));
    }
}

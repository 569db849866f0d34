package dev.assay.suites.memory;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.ModelKind;
import dev.assay.contracts.inference.Parameters;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Step;
import dev.assay.suites.stage.History;
import dev.assay.suites.stage.Memory;
import dev.assay.suites.stage.Recall;
import dev.assay.suites.stage.Recall.Passage;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** A memory server that the operator has named, such as Mem0. */
record ServedMemory(String server) implements Memory {
    @Override
    public Optional<Need> needs() {
        return Optional.of(new Need(server, ModelKind.MEMORY));
    }

    @Override
    public Step<List<Recall>> begin(String name, List<History> histories) {
        return MemoryWriter.begin(
                        name, server, Parameters.NONE, histories, history -> List.of(Message.user(history.query())))
                .map(ServedMemory::recalls);
    }

    @Override
    public Step<List<Recall>> advance(JsonNode state, List<InferenceResult> results) {
        return MemoryWriter.advance(state, results).map(ServedMemory::recalls);
    }

    private static List<Recall> recalls(List<InferenceResult> answers) {
        return answers.stream().map(ServedMemory::recall).toList();
    }

    private static Recall recall(InferenceResult answer) {
        Reply reply = answer.reply();
        if (reply == null) {
            return Recall.failed(Objects.requireNonNull(answer.failure()).message());
        }
        return new Recall(
                reply.text().isBlank()
                        ? List.of()
                        : List.of(new Passage(reply.text().strip(), null)));
    }
}

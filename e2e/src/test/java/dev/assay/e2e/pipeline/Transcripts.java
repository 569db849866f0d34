package dev.assay.e2e.pipeline;

import dev.assay.contracts.inference.Conversation.Action;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.run.TrialExport;
import dev.assay.e2e.provider.FakeMemory;
import dev.assay.e2e.provider.FakeMemory.Seen;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads FinPerMA's turns back out of prompts, and out of what a fake memory was sent. */
final class Transcripts {
    private static final String DATE = "\\[\\d{4}-\\d\\d-\\d\\d] ";
    private static final String TURN = "(" + DATE + ")*(Client|Advisor): .*";

    private Transcripts() {}

    /** A fake memory's reply that shows all that it holds, so that a session too many or too few shows too. */
    static String everything(List<Message> history, List<Message> unusedQuestion) {
        return history.stream()
                .map(turn -> (turn.role() == Message.Role.USER ? "Client: " : "Advisor: ")
                        + turn.content().replaceAll(DATE, ""))
                .collect(Collectors.joining("\n"));
    }

    static List<String> turns(String text) {
        return text.lines()
                .filter(line -> line.matches(TURN))
                .map(line -> line.replaceAll(DATE, ""))
                .toList();
    }

    static String prompt(TrialExport trial) {
        return trial.messages().get(trial.messages().size() - 1).content();
    }

    /** One subject's prompts in one variant, by item. */
    static Map<String, String> prompts(List<TrialExport> trials, String subject, String variant) {
        return trials.stream()
                .filter(trial ->
                        trial.subject().equals(subject) && trial.variant().equals(variant))
                .collect(Collectors.toMap(TrialExport::item, Transcripts::prompt, (first, repeat) -> first));
    }

    /** In the order in which they began. */
    static Collection<List<Seen>> conversations(FakeMemory memory) {
        return memory.seen().stream()
                .collect(Collectors.groupingBy(
                        call -> call.conversation().id(), LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    /** A letter for each call: W for a write, A for a question and R for a reset. */
    static String shape(List<Seen> conversation) {
        return conversation.stream()
                .map(call -> call.conversation().action().name().substring(0, 1))
                .collect(Collectors.joining());
    }

    static List<Seen> only(Action action, List<Seen> calls) {
        return calls.stream()
                .filter(call -> call.conversation().action() == action)
                .toList();
    }
}

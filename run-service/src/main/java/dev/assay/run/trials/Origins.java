package dev.assay.run.trials;

import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.provenance.ModelUse;
import dev.assay.contracts.provenance.PromptUse;
import dev.assay.platform.async.Loops;
import dev.assay.platform.storage.Tx;
import dev.assay.platform.window.Work;
import dev.assay.run.provenance.ProvenanceTable;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Notes which models answered for a run, and what its subjects were told. A judge is noted with its verdict. */
final class Origins {
    private Origins() {}

    static Uni<Void> ofResults(Tx tx, List<Work.Settled> results) {
        return Loops.each(
                results.stream()
                        .filter(settled -> !settled.note().startsWith(Judging.KIND + "/"))
                        .collect(Collectors.groupingBy(Work.Settled::owner))
                        .entrySet(),
                run -> ProvenanceTable.addModels(
                        tx,
                        run.getKey(),
                        run.getValue().stream()
                                .flatMap(settled -> ModelUse.of(role(settled), settled.result()).stream())));
    }

    static Uni<Void> ofAnswers(Tx tx, RunPlan plan, Participant subject, List<Answered> answers) {
        Stream<PromptUse> prompts = answers.stream()
                .filter(answered -> subject.isModel() && isOfFirstItem(plan, answered))
                .map(answered -> PromptUse.of(
                        ModelUse.SUBJECT,
                        answered.trial().variant(),
                        answered.messages().stream()
                                .takeWhile(message -> !plan.unfolds() || message.role() != Message.Role.ASSISTANT)
                                .toList()));
        // No result from the gateway speaks for an external subject, but it may post a version.
        Stream<ModelUse> posted = answers.stream()
                .filter(answered -> subject.isExternal())
                .flatMap(answered -> Stream.ofNullable(answered.reply()))
                .flatMap(reply -> ModelUse.versionOf(reply).stream())
                .map(version -> new ModelUse(ModelUse.SUBJECT, subject.name(), null, version));
        return ProvenanceTable.addPrompts(tx, plan.run(), prompts)
                .chain(() -> ProvenanceTable.addModels(tx, plan.run(), posted));
    }

    private static boolean isOfFirstItem(RunPlan plan, Answered answered) {
        return plan.ordinal(answered.trial().position() / plan.subjects().size()) == 0
                && !answered.messages().isEmpty();
    }

    private static String role(Work.Settled settled) {
        Call call = settled.call();
        if (!settled.note().startsWith(Recalling.KIND + "/")) {
            return ModelUse.SUBJECT;
        }
        return call.texts() != null ? "embedder" : call.conversation() != null ? "memory" : "analyst";
    }
}

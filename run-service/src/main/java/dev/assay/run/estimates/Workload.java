package dev.assay.run.estimates;

import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.inference.Usage;
import dev.assay.contracts.run.RunSpec;
import dev.assay.contracts.run.Variant;
import dev.assay.suites.Suites;
import dev.assay.suites.memory.Memories;
import dev.assay.suites.stage.History;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.JudgedScorer;
import dev.assay.suites.stage.Memory;
import dev.assay.suites.stage.Recall;
import dev.assay.suites.stage.Session;
import dev.assay.suites.stage.Suite;
import dev.assay.suites.stage.TrialStage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The calls that some items take, for one subject answering each once in each variant.
 *
 * @param items without those that are left out for want of a judge
 * @param conversations in place of the prompts, for a stateful subject
 * @param memories by embedding model or server; these are made once, whatever the subjects and repeats
 */
record Workload(double items, Load prompts, Load conversations, Load verdicts, Map<String, Load> memories) {
    static final Workload NONE = new Workload(0, Load.NONE, Load.NONE, Load.NONE, Map.of());

    /** Stands for a reply in a judge's prompt. */
    private static final String REPLY = "word".repeat(Estimator.ASSUMED_REPLY_TOKENS);

    /** The items must be whole clusters. */
    static Workload of(List<Item> items, RunSpec spec) {
        if (spec.subjects().isEmpty()) {
            return new Workload(items.size(), Load.NONE, Load.NONE, Load.NONE, Map.of());
        }
        Suite suite = Suites.named(spec.suite());
        Set<String> leftOut =
                spec.rolesOrNone().judge() == null ? suite.scoring().judged() : Set.of();
        Workload all = NONE;
        for (List<Item> cluster : items.stream()
                .filter(item -> !leftOut.contains(item.scorer()))
                .collect(Collectors.groupingBy(Item::cluster, TreeMap::new, Collectors.toList()))
                .values()) {
            all = all.plus(new Workload(cluster.size(), Load.NONE, Load.NONE, Load.NONE, Map.of()));
            for (Variant variant : spec.variantsOrDefault()) {
                all = all.plus(of(cluster, suite, spec, variant));
            }
        }
        return all;
    }

    private static Workload of(List<Item> cluster, Suite suite, RunSpec spec, Variant variant) {
        TrialStage stage = suite.trials();
        if (stage.unfolds()) {
            return new Workload(0, turns(cluster, stage, variant), Load.NONE, Load.NONE, Map.of());
        }
        List<History> histories = cluster.stream()
                .map(item -> stage.history(item.context(), variant))
                .toList();
        List<Session> sessions = History.allSessions(histories);
        Optional<Memory> memory = stage.memory(variant, spec.rolesOrNone());
        List<Item> presented = memory.map(some -> recalling(cluster, histories, some)).orElse(cluster).stream()
                .map(item -> stage.pose(item, variant))
                .toList();
        Load writes =
                Load.ofAll(Stream.concat(sessions.stream().map(Session::messages), Stream.of(List.<Message>of())));
        return new Workload(
                0,
                Load.ofAll(presented.stream().flatMap(item -> questions(item, stage, variant))),
                writes.plus(Load.ofAll(histories.stream().map(History::question))),
                Load.ofAll(cluster.stream()
                                .flatMap(item -> suite.scoring().scorer(item.scorer()) instanceof JudgedScorer judged
                                        ? Stream.of(judged.ask(
                                                Message.assistant(REPLY), item.gold(), spec.scoringOrEmpty()))
                                        : Stream.empty()))
                        .plus(analyses(presented, suite, spec, variant))
                        .plus(ratings(presented, suite, variant)),
                memory.flatMap(some -> some.needs()
                                .map(need -> Map.of(
                                        need.name(),
                                        switch (need.kind()) {
                                            case EMBEDDING -> embeddings(some, histories);
                                            case CHAT -> chats(some, histories);
                                            case MEMORY -> new Load(writes.calls() + histories.size(), 0, 0);
                                        })))
                        .orElse(Map.of()));
    }

    private static Stream<List<Message>> questions(Item item, TrialStage stage, Variant variant) {
        List<Message> prompt = stage.prompt(item.context(), variant);
        return Stream.concat(
                Stream.of(prompt),
                stage.followUps(item.context(), variant).stream()
                        .map(followUp -> Stream.concat(prompt.stream(), Stream.of(Message.user(followUp)))
                                .toList()));
    }

    /** As if every reply explained itself. */
    private static Load ratings(List<Item> items, Suite suite, Variant variant) {
        return suite.scoring()
                .rater()
                .map(rater -> Load.ofAll(items.stream()
                        .map(item -> rater.ask(
                                suite.trials().prompt(item.context(), variant).stream()
                                        .reduce((first, last) -> last)
                                        .orElseThrow()
                                        .content(),
                                REPLY))))
                .orElse(Load.NONE);
    }

    /** Every round of a chat model that says nothing. */
    private static Load chats(Memory memory, List<History> histories) {
        Reply empty = new Reply("", null, Reply.Finish.COMPLETE, Usage.NONE, 0, null, false);
        Load load = Load.NONE;
        for (Step<List<Recall>> step = memory.begin("", histories); step instanceof Step.Ask<List<Recall>> ask; ) {
            load = load.plus(Load.ofAll(ask.calls().stream().map(Call::messages)));
            step = memory.advance(
                    ask.state(),
                    ask.calls().stream()
                            .map(call -> new InferenceResult("", call.model(), empty, null))
                            .toList());
        }
        return load;
    }

    /** As if every answer were wrong. */
    private static Load analyses(List<Item> items, Suite suite, RunSpec spec, Variant variant) {
        return suite.scoring()
                .analysis()
                .map(analysis -> Load.ofAll(items.stream()
                        .filter(item -> analysis.samples(item.id(), 0, spec.scoringOrEmpty()))
                        .map(item -> analysis.ask(
                                suite.trials().prompt(item.context(), variant),
                                Message.assistant(REPLY),
                                item.gold()))))
                .orElse(Load.NONE);
    }

    /** The prompts of a subject that says nothing. */
    private static Load turns(List<Item> items, TrialStage stage, Variant variant) {
        List<Load> prompts = new ArrayList<>();
        items.forEach(item -> stage.episode(item.gold(), variant, null, null).playOut((context, turn) -> {
            prompts.add(Load.of(stage.prompt(context, variant)));
            return "";
        }));
        return prompts.stream().reduce(Load.NONE, Load::plus);
    }

    private static List<Item> recalling(List<Item> cluster, List<History> histories, Memory memory) {
        Memory callFree = memory.needs().isEmpty() ? memory : Memories.standIn();
        List<Recall> recalls = ((Step.Done<List<Recall>>) callFree.begin("", histories)).outcome();
        return IntStream.range(0, cluster.size())
                .mapToObj(at -> cluster.get(at).recalling(recalls.get(at)))
                .toList();
    }

    private static Load embeddings(Memory memory, List<History> histories) {
        return memory.begin("", histories) instanceof Step.Ask<List<Recall>> ask
                ? Load.ofAll(ask.calls().stream()
                        .map(call -> Objects.requireNonNull(call.texts()).stream()
                                .map(Message::user)
                                .toList()))
                : Load.NONE;
    }

    static Workload sum(Stream<Workload> loads) {
        return loads.reduce(NONE, Workload::plus);
    }

    Workload plus(Workload other) {
        Map<String, Load> merged = new TreeMap<>(memories);
        other.memories.forEach((name, load) -> merged.merge(name, load, Load::plus));
        return new Workload(
                items + other.items,
                prompts.plus(other.prompts),
                conversations.plus(other.conversations),
                verdicts.plus(other.verdicts),
                merged);
    }

    Workload times(double factor) {
        Map<String, Load> scaled = new TreeMap<>(memories);
        scaled.replaceAll((name, load) -> load.times(factor));
        return new Workload(
                items * factor, prompts.times(factor), conversations.times(factor), verdicts.times(factor), scaled);
    }
}

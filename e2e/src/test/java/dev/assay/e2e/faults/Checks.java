package dev.assay.e2e.faults;

import dev.assay.contracts.inference.Conversation.Action;
import dev.assay.contracts.run.RunState;
import dev.assay.contracts.run.TrialCounts;
import dev.assay.contracts.score.Outcome;
import dev.assay.e2e.faults.Evidence.Answer;
import dev.assay.e2e.faults.Evidence.Letter;
import dev.assay.e2e.faults.Evidence.Payment;
import dev.assay.e2e.faults.Evidence.Run;
import dev.assay.e2e.faults.Evidence.Score;
import dev.assay.e2e.faults.Evidence.Strike;
import dev.assay.e2e.faults.Evidence.Trial;
import dev.assay.e2e.faults.Evidence.Visit;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The promises of docs/reliability.md. Each check gives what it finds wrong. */
final class Checks {
    /** A call that had left a gateway before a fault ended may reach the provider this much later. */
    static final Duration TRANSIT = Duration.ofSeconds(2);

    private Checks() {}

    /** Without this, the others would pass on the clean runs alone. */
    static List<String> faultsMetWork(Set<String> names, List<Run> runs, List<Strike> strikes) {
        Set<String> spared = new TreeSet<>(names);
        runs.stream()
                .filter(run -> strikes.stream().anyMatch(strike -> run.wasOpenAt(strike.from())))
                .forEach(run -> spared.remove(run.name()));
        List<String> findings = new ArrayList<>();
        spared.forEach(name -> findings.add(name + " had no run during the faults"));
        if (strikes.stream().noneMatch(strike -> strike.inFlight() > 0)) {
            findings.add("no fault fell while a call was in flight");
        }
        return findings;
    }

    /** A spec that had lost its judge, its memory or its feed would still equal its clean run. */
    static List<String> eachKindWasItself(List<Run> struck, List<Payment> bill, List<Visit> visits, long bars) {
        Set<String> called = new TreeSet<>();
        bill.stream()
                .filter(payment -> struck.stream().anyMatch(run -> run.made(payment)))
                .forEach(payment -> called.add(payment.model()));
        Set<String> told = new TreeSet<>();
        visits.stream()
                .filter(visit -> visit.action() == Action.WRITE
                        && struck.stream()
                                .anyMatch(run -> run.name().equals(visit.name()) && run.wasOpenAt(visit.at())))
                .forEach(visit -> told.add(visit.name()));
        List<String> findings = new ArrayList<>();
        Stream.of(Models.JUDGE, Workload.EXTERNAL, Workload.LIVE)
                .filter(model -> !called.contains(model))
                .forEach(model -> findings.add(model + " was asked nothing"));
        Stream.of(Workload.MEMORY, Workload.STATEFUL)
                .filter(name -> !told.contains(name))
                .forEach(name -> findings.add(name + " was told no session"));
        if (bars == 0) {
            findings.add("the replay published no bar");
        }
        return findings;
    }

    static List<String> everyRunFinishes(Set<String> acknowledged, List<Run> runs) {
        Set<String> lost = new TreeSet<>(acknowledged);
        List<String> findings = new ArrayList<>();
        for (Run run : runs) {
            lost.remove(run.id());
            if (run.state() != RunState.SUCCEEDED) {
                findings.add(run.about("is " + run.state()));
            } else if (run.announced().contains(RunState.PAUSED)
                    || !run.announced().contains(RunState.SUCCEEDED)) {
                findings.add(run.about("was announced as " + run.announced()));
            }
        }
        lost.forEach(id -> findings.add(id + " was accepted, and is gone"));
        return findings;
    }

    static List<String> oneOutcomeATrial(List<Run> runs) {
        List<String> findings = new ArrayList<>();
        for (Run run : runs) {
            Map<Outcome, Long> outcomes = counts(run.trials().stream().map(Trial::outcome));
            TrialCounts exported = new TrialCounts(
                    run.trials().stream().map(Trial::cell).distinct().count(),
                    outcomes.getOrDefault(Outcome.SCORED, 0L),
                    outcomes.getOrDefault(Outcome.INVALID, 0L),
                    outcomes.getOrDefault(Outcome.ERROR, 0L));
            if (!exported.equals(run.counts()) || exported.ended() != exported.total()) {
                findings.add(run.about("counts " + run.counts() + ", and exports " + exported));
            }
        }
        return findings;
    }

    /** With no tolerance, but for {@link Forfeits}. */
    static List<String> sameAsClean(List<Run> clean, List<Run> runs) {
        Map<String, Run> references = byName(clean);
        // A live corpus holds no prices, so its hash can only equal those of the other live runs.
        Map<String, String> corpora = new HashMap<>();
        clean.stream()
                .filter(run -> !run.name().equals(Workload.LIVE))
                .forEach(run -> corpora.put(run.name(), run.corpus()));
        List<String> findings = new ArrayList<>();
        for (Run run : runs) {
            Run reference = references.get(run.name());
            String corpus = corpora.computeIfAbsent(run.name(), first -> run.corpus());
            if (!Objects.equals(corpus, run.corpus())) {
                findings.add(run.about("has the corpus " + run.corpus() + ", not " + corpus));
            }
            Set<String> forfeits = Forfeits.of(run);
            if (forfeits.isEmpty()) {
                findings.addAll(differences(run.about("differs in its metrics"), reference.metrics(), run.metrics()));
            }
            Function<Run, List<Object>> trials = each -> each.trials().stream()
                    .<Object>map(trial -> forfeits.contains(trial.cell()) ? trial.cell() : trial)
                    .toList();
            Function<Run, List<Answer>> answers = each -> each.answers().stream()
                    .filter(answer -> !forfeits.contains(answer.cell()))
                    .toList();
            findings.addAll(
                    differences(run.about("differs in its trials"), trials.apply(reference), trials.apply(run)));
            findings.addAll(
                    differences(run.about("differs in its answers"), answers.apply(reference), answers.apply(run)));
        }
        return findings;
    }

    static List<String> eachScoreOnce(List<Run> runs, List<Score> topic) {
        List<String> findings = new ArrayList<>();
        Map<String, Score> firsts = new HashMap<>();
        for (Score score : topic) {
            Score first = firsts.putIfAbsent(score.id(), score);
            if (first != null && !first.text().equals(score.text())) {
                findings.add("the event " + score.id() + " came as " + first.text() + " and as " + score.text());
            }
        }
        Map<String, List<Trial>> heard = firsts.values().stream()
                .collect(Collectors.groupingBy(Score::run, Collectors.mapping(Score::trial, Collectors.toList())));
        runs.forEach(run -> findings.addAll(differences(
                run.about("differs from its score events"), run.trials(), heard.getOrDefault(run.id(), List.of()))));
        return findings;
    }

    /**
     * Each run asks what its clean run asked, as often, and may leave out one call for each trial that it forfeited. So
     * no call was paid twice under a new id.
     */
    static List<String> sameRequests(List<Run> clean, List<Run> runs, List<Payment> bill) {
        List<Payment> calls =
                calls(bill).stream().map(payments -> payments.get(0)).toList();
        Function<Run, List<String>> askedBy = run -> calls.stream()
                .filter(run::made)
                .map(call -> call.model() + " " + call.content())
                .toList();
        Map<String, Run> references = byName(clean);
        List<String> findings = new ArrayList<>();
        for (Run run : runs) {
            List<String> expected = new ArrayList<>(askedBy.apply(references.get(run.name())));
            List<String> asked = askedBy.apply(run);
            List<String> spared = new ArrayList<>(expected);
            asked.forEach(spared::remove);
            spared.stream().limit(Forfeits.of(run).size()).forEach(expected::remove);
            findings.addAll(differences(run.about("differs in its requests"), expected, asked));
        }
        calls.stream()
                .filter(call -> Stream.concat(clean.stream(), runs.stream()).noneMatch(run -> run.made(call)))
                .forEach(call -> findings.add("the request " + call.request() + " belongs to no run"));
        return findings;
    }

    /** Each payment for a call after its first needs a fault of its own that may have lost the one before. */
    static List<String> paidTwiceOnlyAtFaults(List<Payment> bill, List<Strike> strikes) {
        List<String> findings = new ArrayList<>();
        for (List<Payment> payments : calls(bill)) {
            List<Strike> unused = new ArrayList<>(strikes);
            for (int i = 1; i < payments.size(); i++) {
                Payment before = payments.get(i - 1);
                Payment again = payments.get(i);
                unused.stream()
                        .filter(strike -> excuses(strike, before, again))
                        .findFirst()
                        .ifPresentOrElse(
                                unused::remove,
                                () -> findings.add("the request %s of %s was paid at %s and again at %s"
                                        .formatted(again.request(), again.model(), before.at(), again.at())));
            }
        }
        return findings;
    }

    static List<String> lettersForTheUnreadableAlone(Set<String> owed, List<Letter> letters) {
        List<String> findings = new ArrayList<>();
        Set<String> missing = new TreeSet<>(owed);
        for (Letter letter : letters) {
            if (owed.contains(letter.key())) {
                missing.remove(letter.key());
            } else {
                findings.add("a valid record became a dead letter: " + letter.origin());
            }
        }
        missing.forEach(key -> findings.add("the record " + key + " is in no dead letter"));
        return findings;
    }

    /** The payments for each call, oldest first. A request for many embeddings may need several calls. */
    static Collection<List<Payment>> calls(List<Payment> bill) {
        return bill.stream()
                .filter(payment -> payment.request() != null)
                .sorted(Comparator.comparing(Payment::at))
                .collect(Collectors.groupingBy(payment -> List.of(payment.request(), payment.content())))
                .values();
    }

    private static boolean excuses(Strike strike, Payment before, Payment again) {
        boolean open = before.at().isBefore(strike.from())
                ? strike.unstored().contains(before.request())
                : !before.at().isAfter(strike.until().plus(TRANSIT));
        return strike.fault().mayLoseCalls() && open && again.at().isAfter(strike.from());
    }

    /** Compares as multisets, and gives at most one finding. */
    private static <T> List<String> differences(String what, List<T> expected, List<T> found) {
        Map<T, Long> wanted = counts(expected.stream());
        Map<T, Long> got = counts(found.stream());
        List<String> odd = Stream.concat(expected.stream(), found.stream())
                .distinct()
                .filter(each -> !Objects.equals(wanted.get(each), got.get(each)))
                .map(each -> "%s %d times, not %d"
                        .formatted(each, got.getOrDefault(each, 0L), wanted.getOrDefault(each, 0L)))
                .toList();
        return odd.isEmpty()
                ? List.of()
                : List.of("%s in %d places, such as %s".formatted(what, odd.size(), odd.get(odd.size() - 1)));
    }

    private static <T> Map<T, Long> counts(Stream<T> things) {
        return things.collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
    }

    private static Map<String, Run> byName(List<Run> runs) {
        return runs.stream().collect(Collectors.toMap(Run::name, run -> run));
    }
}

package dev.assay.e2e.faults;

import dev.assay.contracts.run.RunState;
import dev.assay.contracts.run.TrialCounts;
import dev.assay.contracts.score.Outcome;
import dev.assay.e2e.faults.Evidence.Letter;
import dev.assay.e2e.faults.Evidence.Payment;
import dev.assay.e2e.faults.Evidence.Run;
import dev.assay.e2e.faults.Evidence.Score;
import dev.assay.e2e.faults.Evidence.Strike;
import dev.assay.e2e.faults.Evidence.Trial;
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
    static List<String> faultsMetWork(Set<String> suites, List<Run> struck, List<Strike> strikes) {
        Set<String> spared = new TreeSet<>(suites);
        struck.forEach(run -> spared.remove(run.suite()));
        List<String> findings = new ArrayList<>();
        spared.forEach(suite -> findings.add(suite + " had no run during the faults"));
        if (strikes.stream().noneMatch(strike -> strike.inFlight() > 0)) {
            findings.add("no fault fell while a call was in flight");
        }
        return findings;
    }

    static List<String> everyRunFinishes(Set<String> acknowledged, List<Run> runs) {
        Set<String> lost = new TreeSet<>(acknowledged);
        List<String> findings = new ArrayList<>();
        for (Run run : runs) {
            lost.remove(run.id());
            if (run.state() != RunState.SUCCEEDED) {
                findings.add(about(run, "is " + run.state()));
            } else if (run.announced().contains(RunState.PAUSED)
                    || !run.announced().contains(RunState.SUCCEEDED)) {
                findings.add(about(run, "was announced as " + run.announced()));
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
                findings.add(about(run, "counts " + run.counts() + ", and exports " + exported));
            }
        }
        return findings;
    }

    /** With no tolerance. */
    static List<String> sameAsClean(List<Run> clean, List<Run> runs) {
        Map<String, Run> references = clean.stream().collect(Collectors.toMap(Run::suite, run -> run));
        List<String> findings = new ArrayList<>();
        for (Run run : runs) {
            Run reference = references.get(run.suite());
            if (!Objects.equals(reference.corpus(), run.corpus())) {
                findings.add(about(run, "has the corpus " + run.corpus() + ", not " + reference.corpus()));
            }
            findings.addAll(differences(about(run, "differs in its metrics"), reference.metrics(), run.metrics()));
            findings.addAll(differences(about(run, "differs in its trials"), reference.trials(), run.trials()));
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
                about(run, "differs from its score events"), run.trials(), heard.getOrDefault(run.id(), List.of()))));
        return findings;
    }

    /** Each run asks what its clean run asked, as often. So no call was paid twice under a new id. */
    static List<String> sameRequests(List<Payment> clean, List<Run> runs, List<Payment> bill) {
        Map<String, Long> rounds = counts(runs.stream().map(Run::suite));
        List<String> expected = calls(clean).stream()
                .map(payments -> payments.get(0))
                .flatMap(call -> Stream.generate(() -> call.suite() + " " + call.content())
                        .limit(rounds.getOrDefault(call.suite(), 0L)))
                .toList();
        List<String> asked = calls(bill).stream()
                .map(payments -> payments.get(0).suite() + " " + payments.get(0).content())
                .toList();
        return differences("the requests differ from the clean runs'", expected, asked);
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
                                        .formatted(again.request(), again.suite(), before.at(), again.at())));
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

    private static String about(Run run, String finding) {
        return run.suite() + " run " + run.id() + " " + finding;
    }
}

package dev.assay.e2e.faults;

import static org.awaitility.Awaitility.await;

import dev.assay.contracts.Topic;
import dev.assay.contracts.run.RunSummary;
import dev.assay.contracts.run.TrialCounts;
import dev.assay.e2e.faults.Evidence.Payment;
import dev.assay.e2e.faults.Evidence.Run;
import dev.assay.e2e.faults.Evidence.Score;
import dev.assay.e2e.faults.Evidence.Strike;
import dev.assay.e2e.faults.Evidence.Visit;
import dev.assay.servers.Readiness;
import dev.assay.servers.Waiting;
import java.io.IOException;
import java.net.URI;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The fault test from end to end: clean runs, the same runs under faults, and the checks. */
final class Ordeal {
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    private final Models models;
    private final Deployment deployment;
    private final Broker broker;
    private final Witness witness;
    private final Consumer<String> progress;

    /** It has passed if no check has a finding. */
    record Report(Map<String, Object> figures, Map<String, List<String>> findings) {
        boolean passed() {
            return findings.values().stream().allMatch(List::isEmpty);
        }
    }

    private Ordeal(Models models, Deployment deployment, Consumer<String> progress) {
        this.models = models;
        this.deployment = deployment;
        this.broker = new Broker(deployment.installation());
        this.witness = new Witness(deployment.api(), deployment.installation());
        this.progress = progress;
    }

    static Report of(List<Fault> schedule, Consumer<String> progress) throws IOException, SQLException {
        try (Models models = new Models();
                Deployment deployment = new Deployment(URI.create(models.provider.url()))) {
            deployment.start(models::file);
            Ordeal ordeal = new Ordeal(models, deployment, progress);
            requireNone(ordeal.awaitReplicas());
            try (Workload workload = new Workload(deployment.api(), ordeal.witness)) {
                return ordeal.undergo(workload, schedule);
            }
        }
    }

    private Report undergo(Workload workload, List<Fault> schedule) throws IOException, SQLException {
        List<Run> clean = runClean(workload);
        int paidClean = models.paid();
        workload.keepSubmitting();
        await("a run of each spec")
                .atMost(PATIENCE)
                .until(() -> workload.all().stream()
                        .filter(run ->
                                clean.stream().noneMatch(each -> each.id().equals(run.run())))
                        .map(RunSummary::name)
                        .collect(Collectors.toSet())
                        .equals(Workload.NAMES));
        List<Strike> strikes = strike(schedule);
        workload.stopSubmitting();

        progress.accept("The faults are over. Waiting for the runs.");
        List<String> unrecovered = new ArrayList<>(awaitNone("unfinished", () -> names(workload.unfinished())));
        Instant finished = Instant.now();
        unrecovered.addAll(awaitReplicas());
        unrecovered.addAll(awaitNone("yet to publish events", witness::owingEvents));
        // Each channel must still get to the end of each partition, and so past every record that was repeated.
        unrecovered.addAll(probeChannels());
        deployment.pods.forEach(pod -> unrecovered.addAll(pod.exits()));

        List<Run> all = witness.runs(workload.all());
        Set<String> cleanIds = clean.stream().map(Run::id).collect(Collectors.toSet());
        List<Run> struck =
                all.stream().filter(run -> !cleanIds.contains(run.id())).toList();
        List<Score> scores = witness.scores();
        List<Payment> bill = models.bill();
        List<Payment> asked = Stream.concat(bill.stream(), workload.external.answered().stream())
                .toList();
        List<Visit> visits = models.visits();
        Map<String, List<String>> findings = new LinkedHashMap<>();
        findings.put(
                "the faults met work of every suite and kind", Checks.faultsMetWork(Workload.NAMES, struck, strikes));
        findings.put(
                "each kind of run did its own kind of work",
                Checks.eachKindWasItself(struck, asked, visits, witness.replayedBars()));
        findings.put("services recover by themselves", unrecovered);
        findings.put("every run finishes by itself", Checks.everyRunFinishes(workload.acknowledged, all));
        findings.put("every trial has one outcome", Checks.oneOutcomeATrial(all));
        findings.put("hashes, metrics and scores equal the clean runs'", Checks.sameAsClean(clean, struck));
        findings.put("a trial is forfeited only by the rules", Forfeits.onlyByTheRules(struck, visits));
        findings.put("a subscriber sees each score once", Checks.eachScoreOnce(all, scores));
        findings.put("the subjects get the clean runs' requests", Checks.sameRequests(clean, struck, asked));
        findings.put("a memory is told each session once", Conversations.toldEachSessionOnce(visits, strikes));
        findings.put("every external reply gets its receipt", workload.external.complaints());
        findings.put("a call is paid again only if a fault caught it", Checks.paidTwiceOnlyAtFaults(bill, strikes));
        findings.put(
                "the unreadable records alone are dead letters",
                Checks.lettersForTheUnreadableAlone(broker.owedLetters, witness.letters()));

        return new Report(figures(strikes, finished, struck, scores, bill.subList(paidClean, bill.size())), findings);
    }

    private List<Run> runClean(Workload workload) {
        progress.accept("All replicas are ready. Making the clean runs.");
        workload.submitClean();
        workload.useOtherTopics(models);
        requireNone(awaitNone("unfinished", () -> names(workload.unfinished())));
        requireNone(awaitNone(
                "empty",
                () -> broker.emptyTopics().stream()
                        .filter(topic -> topic != Topic.DEAD_LETTERS)
                        .toList()));
        workload.stopFeed();
        // A channel that begins at the latest offset needs a committed one, or a restart may skip a record.
        requireNone(probeChannels());
        requireNone(awaitNone("yet to publish events", witness::owingEvents));

        List<Run> clean = witness.runs(workload.all());
        requireNone(Checks.everyRunFinishes(workload.acknowledged, clean));
        requireNone(clean.stream()
                .filter(run -> run.metrics().isEmpty())
                .map(run -> run.name() + " has no metrics")
                .toList());
        clean.forEach(run -> progress.accept("  %-10s %s, %d metrics, %d calls"
                .formatted(
                        run.name(),
                        run.counts(),
                        run.metrics().size(),
                        models.bill().stream().filter(run::made).count())));
        return clean;
    }

    private List<Strike> strike(List<Fault> schedule) throws IOException, SQLException {
        Striker striker = new Striker(deployment, broker, models, witness);
        List<Strike> strikes = new ArrayList<>();
        for (Fault fault : schedule) {
            Strike strike = striker.strike(fault);
            strikes.add(strike);
            progress.accept(String.format(
                    Locale.ROOT,
                    "%3d  %s  %-36s for %4.1f s; %2d calls in flight, %3d not stored, %d paid so far",
                    strikes.size(),
                    strike.from().truncatedTo(ChronoUnit.SECONDS),
                    fault.words(),
                    seconds(strike.from(), strike.until()),
                    strike.inFlight(),
                    strike.unstored().size(),
                    models.paid()));
        }
        return strikes;
    }

    private Map<String, Object> figures(
            List<Strike> strikes, Instant finished, List<Run> runs, List<Score> scores, List<Payment> bill) {
        Instant end = strikes.get(strikes.size() - 1).until();
        long probes = bill.stream().filter(payment -> payment.request() == null).count();
        int calls = Checks.calls(bill).size();
        Map<String, Object> figures = new LinkedHashMap<>();
        figures.put(
                "faults",
                strikes.stream()
                        .collect(Collectors.groupingBy(
                                strike -> strike.fault().kind().word(), TreeMap::new, Collectors.counting())));
        figures.put(
                "faultsWithCallsUnstored",
                strikes.stream().filter(strike -> !strike.unstored().isEmpty()).count());
        figures.put(
                "faultsWithCallsInFlight",
                strikes.stream().filter(strike -> strike.inFlight() > 0).count());
        figures.put("secondsOfFaults", seconds(strikes.get(0).from(), end));
        figures.put("secondsToFinishAfterwards", seconds(end, finished));
        figures.put(
                "runs", runs.stream().collect(Collectors.groupingBy(Run::name, TreeMap::new, Collectors.counting())));
        figures.put("trials", runs.stream().map(Run::counts).reduce(TrialCounts.NONE, TrialCounts::plus));
        figures.put(
                "trialsForfeited",
                runs.stream()
                        .filter(run -> !Forfeits.of(run).isEmpty())
                        .collect(Collectors.groupingBy(
                                Run::name,
                                TreeMap::new,
                                Collectors.summingInt(run -> Forfeits.of(run).size()))));
        figures.put(
                "conversations",
                Conversations.of(models.visits()).stream()
                        .map(visits -> visits.get(0))
                        .filter(first -> runs.stream().anyMatch(run -> run.wasOpenAt(first.at())))
                        .collect(Collectors.groupingBy(Visit::name, TreeMap::new, Collectors.counting())));
        figures.put("calls", calls);
        figures.put("callsPaidAgain", bill.size() - probes - calls);
        figures.put("probesPaid", probes);
        figures.put(
                "repeatedScoreEvents",
                scores.size() - scores.stream().map(Score::id).distinct().count());
        figures.put("recordsRepeated", broker.repeated());
        figures.put("recordsUnreadable", broker.unreadable());
        figures.put("deadLetters", witness.letters().stream().distinct().count());
        return figures;
    }

    /** Puts an unreadable record on every partition, and waits for the dead letters. */
    private List<String> probeChannels() {
        broker.spoil(new Random(0));
        return awaitNone("in no dead letter", () -> {
            Set<String> keys = new TreeSet<>(broker.owedLetters);
            witness.letters().forEach(letter -> keys.remove(letter.key()));
            return keys;
        });
    }

    private List<String> awaitReplicas() {
        List<String> findings = awaitNone(
                "not ready",
                () -> deployment.pods.stream()
                        .filter(pod -> !pod.isReady()
                                || !Readiness.isReady(pod.replica().process().url()))
                        .map(pod -> pod.replica().process().log())
                        .toList());
        return findings.isEmpty()
                ? awaitNone("not shared by both replicas", () -> broker.unsettledGroups(deployment.pods))
                : findings;
    }

    /** Waits until there are none. It gives a finding once the reading has long been nothing new, or has only failed. */
    private static List<String> awaitNone(String what, Callable<Collection<?>> reading) {
        Set<String> seen = new HashSet<>();
        Instant deadline = Instant.now().plus(PATIENCE);
        while (true) {
            Collection<?> left;
            try {
                left = reading.call();
                if (seen.add(left.toString())) {
                    deadline = Instant.now().plus(PATIENCE);
                }
            } catch (Exception | AssertionError failure) {
                left = List.of(failure);
            }
            if (left.isEmpty()) {
                return List.of();
            }
            if (Instant.now().isAfter(deadline)) {
                return List.of("%s for %d minutes: %s".formatted(what, PATIENCE.toMinutes(), left));
            }
            Waiting.pause(Duration.ofSeconds(1));
        }
    }

    private static void requireNone(List<String> findings) {
        if (!findings.isEmpty()) {
            throw new IllegalStateException("before any fault, " + findings);
        }
    }

    private static List<String> names(List<RunSummary> runs) {
        return runs.stream()
                .map(run -> run.name() + " run " + run.run() + " with "
                        + run.trials().ended() + " trials ended")
                .toList();
    }

    private static double seconds(Instant from, Instant until) {
        return Duration.between(from, until).toMillis() / 1000.0;
    }
}

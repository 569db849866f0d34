package dev.assay.e2e.faults;

import dev.assay.contracts.inference.Conversation.Action;
import dev.assay.e2e.faults.Evidence.Strike;
import dev.assay.e2e.faults.Evidence.Visit;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks what the memory server and the stateful subject were told. Each serves one investor of one run at a time. */
final class Conversations {
    /** A pooled connection that fell silent is found out only when a call next takes it. */
    private static final Duration LINGERING = Duration.ofSeconds(60);

    private Conversations() {}

    /** The visits come oldest first, so the first conversation of each name is the clean run's. */
    static List<String> toldEachSessionOnce(List<Visit> visits, List<Strike> strikes) {
        List<String> findings = new ArrayList<>();
        for (List<Visit> calls : of(visits)) {
            Visit first = calls.get(0);
            List<Visit> atServer = visits.stream()
                    .filter(visit -> visit.name().equals(first.name()))
                    .toList();
            List<Visit> clean = of(atServer).iterator().next();
            String about = "the conversation " + first.conversation() + " of " + first.name();
            List<String> written = sessions(calls);
            List<String> history = sessions(clean);
            if (!written.equals(history.subList(0, Math.min(written.size(), history.size())))) {
                findings.add(about + " got a session twice or out of turn");
            }
            List<Visit> resets = only(Action.RESET, calls).toList();
            if (resets.isEmpty()) {
                findings.add(about + " was never reset");
            } else if (!reachedItsEnd(calls, history.size())) {
                Visit reset = resets.get(0);
                Instant stalled =
                        atServer.get(Math.max(0, atServer.indexOf(reset) - 1)).at();
                if (!struck(strikes, Fault::mayLoseWrites, stalled, reset.at())) {
                    findings.add(about + " was given up at " + reset.at() + ", with no fault since " + stalled);
                }
            }
            List<String> extra = questions(calls);
            questions(clean).forEach(extra::remove);
            if (!extra.isEmpty()
                    && !struck(
                            strikes,
                            Fault::mayLoseCalls,
                            first.at(),
                            calls.get(calls.size() - 1).at())) {
                findings.add(about + " was asked " + extra + " again or out of turn, with no fault");
            }
        }
        return findings;
    }

    /** The calls of each conversation, in the order in which they began. */
    static Collection<List<Visit>> of(List<Visit> visits) {
        return visits.stream()
                .collect(Collectors.groupingBy(Visit::conversation, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    private static boolean reachedItsEnd(List<Visit> calls, int sessions) {
        return questions(calls).stream().anyMatch(question -> question.endsWith(" after " + sessions));
    }

    private static List<String> sessions(List<Visit> calls) {
        return only(Action.WRITE, calls).map(Visit::content).toList();
    }

    /** Each with the number of sessions before it. */
    private static List<String> questions(List<Visit> calls) {
        List<String> questions = new ArrayList<>();
        int written = 0;
        for (Visit call : calls) {
            if (call.action() == Action.WRITE) {
                written++;
            } else if (call.action() == Action.ASK) {
                questions.add(call.content() + " after " + written);
            }
        }
        return questions;
    }

    private static boolean struck(List<Strike> strikes, Predicate<Fault> able, Instant from, Instant until) {
        return strikes.stream()
                .filter(strike -> able.test(strike.fault()) && strike.from().isBefore(until))
                .anyMatch(strike -> strike.until()
                        .plus(strike.fault().kind() == Fault.Kind.SILENCE ? LINGERING : Checks.TRANSIT)
                        .isAfter(from));
    }

    private static Stream<Visit> only(Action action, List<Visit> calls) {
        return calls.stream().filter(call -> call.action() == action);
    }
}

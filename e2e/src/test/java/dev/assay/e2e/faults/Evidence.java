package dev.assay.e2e.faults;

import dev.assay.contracts.inference.Conversation.Action;
import dev.assay.contracts.run.RunState;
import dev.assay.contracts.run.TrialCounts;
import dev.assay.contracts.score.Metric;
import dev.assay.contracts.score.Outcome;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the fault test observes, for {@link Checks} to judge. */
final class Evidence {
    private Evidence() {}

    /**
     * A run as the API gives it.
     *
     * @param name that of its spec in the workload
     * @param until null if it has not ended
     * @param announced the states that its events had
     * @param metrics empty unless they are final
     * @param trials its export
     */
    record Run(
            String id,
            String name,
            Instant from,
            Instant until,
            RunState state,
            Set<RunState> announced,
            String corpus,
            TrialCounts counts,
            List<Metric> metrics,
            List<Trial> trials,
            List<Answer> answers) {
        boolean wasOpenAt(Instant time) {
            return time.isAfter(from) && (until == null || time.isBefore(until));
        }

        /** A request's id holds its run's. */
        boolean made(Payment payment) {
            return payment.request() != null && payment.request().contains(id);
        }

        String about(String finding) {
            return name + " run " + id + " " + finding;
        }
    }

    /** What the subject and the judge said in a trial, or why it is an error. Each may be null. */
    record Answer(String cell, String reply, String verdict, String error) {}

    /** A call that took effect in a memory server or a stateful subject. The name is that of the runs that it serves, and the content a hash of its messages. */
    record Visit(String name, String conversation, Action action, String content, Instant at) {}

    /** The cell names its item, subject, variant and repeat. */
    record Trial(String cell, Outcome outcome, Map<String, Double> scores) {}

    /** A record of the scores topic, with its CloudEvent id and its whole text. */
    record Score(String id, String run, Trial trial, String text) {}

    /**
     * A call that the provider billed, or a prompt that the external subject answered.
     *
     * @param request its request's id; null for a gateway's probe of a provider that is down
     * @param content a hash of its model and texts
     */
    record Payment(String model, String request, String content, Instant at) {}

    /**
     * A fault as it happened.
     *
     * @param until when it was mended, or what it killed was started again
     * @param unstored the requests that had no stored result at {@code from}
     * @param inFlight the calls that the provider was answering at {@code from}
     */
    record Strike(Fault fault, Instant from, Instant until, Set<String> unstored, int inFlight) {}

    /** A dead letter: the key of its record, and where that came from and why. */
    record Letter(String key, String origin) {}
}

package dev.assay.run.runs;

import dev.assay.contracts.run.TrialExport;
import dev.assay.contracts.score.Finding;
import dev.assay.contracts.score.MetricEvent;
import dev.assay.platform.async.Loops;
import dev.assay.platform.storage.Tx;
import dev.assay.run.trialstore.TrialSearch;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Quotes the replies that findings point to. Events carry no reply, so this is done where the trials are kept. */
final class FindingExamples {
    /** An answer stands at the start or at the end. */
    private static final int END_CHARS = 60;

    private FindingExamples() {}

    static Uni<List<MetricEvent>> quotedIn(Tx tx, String run, List<MetricEvent> events) {
        List<MetricEvent> quoted = new ArrayList<>();
        return Loops.each(events, event -> {
                    List<Finding> findings = new ArrayList<>();
                    return Loops.each(
                                    event.findings(),
                                    finding -> quotedIn(tx, run, finding).invoke(findings::add))
                            .invoke(() -> quoted.add(event.withFindings(findings)));
                })
                .replaceWith(quoted);
    }

    private static Uni<Finding> quotedIn(Tx tx, String run, Finding finding) {
        List<String> quotes = new ArrayList<>();
        return Loops.each(
                        Objects.requireNonNullElse(finding.examples(), List.<Long>of()),
                        position -> TrialSearch.at(tx, run, position)
                                .invoke(trial ->
                                        trial.map(FindingExamples::quote).ifPresent(quotes::add)))
                .map(unused -> quotes.isEmpty()
                        ? finding
                        : finding.followedBy("For example, " + String.join("; ", quotes) + "."));
    }

    private static String quote(TrialExport trial) {
        String reading = trial.extracted() == null || trial.gold().isContainerNode()
                ? trial.explanation()
                : "read as " + trial.extracted() + ", target "
                        + ends(trial.gold().asText());
        return "item " + ends(trial.item()) + ": \"" + ends(Objects.requireNonNullElse(trial.reply(), "")) + "\""
                + (reading == null ? "" : " (" + reading + ")");
    }

    /** On one line, and with nothing that a terminal would obey. */
    private static String ends(String text) {
        String line = text.replaceAll("[\\s\\p{Cc}\\p{Cf}]++", " ").strip();
        return line.codePointCount(0, line.length()) <= 2 * END_CHARS
                ? line
                : line.substring(0, line.offsetByCodePoints(0, END_CHARS)) + " … "
                        + line.substring(line.offsetByCodePoints(line.length(), -END_CHARS));
    }
}

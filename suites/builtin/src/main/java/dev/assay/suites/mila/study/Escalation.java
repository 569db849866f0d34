package dev.assay.suites.mila.study;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.source.DailyCloses;
import dev.assay.contracts.source.SourceReader;
import dev.assay.contracts.source.StudyResult;
import dev.assay.suites.mila.plan.Logs;
import dev.assay.suites.mila.plan.Options;
import dev.assay.suites.stage.Study;
import dev.assay.suites.wording.Figures;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Does beginning to research an asset make an investor trade it the next day, or does it only mark that they will? */
public final class Escalation implements Study {
    private static final double ONE_POINT = 0.01;

    @Override
    public String name() {
        return "escalation";
    }

    @Override
    public StudyResult run(ObjectNode given, SourceReader sources) {
        Options options = Documents.read(given, Options.class, "study");
        Logs logs = Logs.of(options, sources);
        Map<String, DailyCloses> closes = logs.closes(sources);
        Panel panel = new Panel(closes);
        List<Logs.Span> investors = logs.investors(options.personas(), sources);
        logs.requireNoSplits(investors, sources);
        investors.forEach(span -> panel.add(span, logs.log(span.investor(), closes, sources)));
        if (panel.units().isEmpty()) {
            throw new BadInput("the study needs records of type view, with days after them, and these logs have none");
        }
        Effect effect = Effect.of(panel.units())
                .orElseThrow(
                        () -> new BadInput(
                                "the study needs days on which research on a viewed asset begins and days on which it doesn't; research is a record of type detail, search or news that names an asset"));
        Optional<StudyResult.Figure> placebo = Effect.of(panel.placebo())
                .map(Effect::aipw)
                .map(figure -> new StudyResult.Figure("placebo", figure.value(), figure.low(), figure.high()));
        List<StudyResult.Diagnostic> diagnostics = Diagnostics.of(panel.units(), effect, placebo);
        List<String> failed = diagnostics.stream()
                .filter(each -> !each.passed())
                .map(StudyResult.Diagnostic::name)
                .toList();

        Map<String, Long> counts = new LinkedHashMap<>();
        counts.put("investors", (long) investors.size());
        counts.put("units", panel.followed());
        counts.put("eligible", (long) panel.units().size());
        counts.put("exposed", panel.units().stream().filter(Unit::exposed).count());
        List<String> notes = new ArrayList<>(logs.notes());
        if (closes.isEmpty()) {
            notes.add("There are no market prices, so price moves are not adjusted for.");
        }
        String verdict = Diagnostics.excludes(effect.aipw(), 0)
                ? "causal"
                : isNegligible(effect.aipw()) ? "no-effect" : "inconclusive";
        return new StudyResult(
                name(),
                logs.isSynthetic(),
                failed.isEmpty() ? verdict : "not-causal",
                conclusion(effect.aipw(), failed),
                counts,
                Stream.concat(Stream.of(effect.unadjusted(), effect.ipw(), effect.aipw()), placebo.stream())
                        .toList(),
                diagnostics,
                notes);
    }

    private static String conclusion(StudyResult.Figure effect, List<String> failed) {
        String size = "After an escalation of research, the chance of a trade in that asset on the next day is "
                + Figures.fixed(100 * Math.abs(effect.value()), 2) + " points "
                + (effect.value() < 0 ? "lower" : "higher") + ". ";
        if (!failed.isEmpty()) {
            return size + "A causal reading is refused, because these diagnostics fail: " + String.join(", ", failed)
                    + ". It is at most a marker.";
        }
        if (Diagnostics.excludes(effect, 0)) {
            return size
                    + "Every diagnostic passes, so this may be read as a cause, unless something unrecorded and short-lived drives both.";
        }
        return size
                + (isNegligible(effect)
                        ? "Every diagnostic passes, and the interval includes zero and rules out an effect of a point or more."
                        : "Every diagnostic passes, but the interval includes both zero and an effect of a point, so more data is needed.");
    }

    /** An interval that merely includes zero may be wide for want of data. */
    private static boolean isNegligible(StudyResult.Figure effect) {
        return effect.low() != null && effect.high() != null && effect.low() > -ONE_POINT && effect.high() < ONE_POINT;
    }
}

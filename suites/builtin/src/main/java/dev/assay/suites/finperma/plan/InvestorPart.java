package dev.assay.suites.finperma.plan;

import dev.assay.contracts.source.SourceReader;
import dev.assay.suites.finperma.impact.Setting;
import dev.assay.suites.finperma.impact.Trajectory;
import dev.assay.suites.finperma.impact.World;
import dev.assay.suites.finperma.question.Question;
import dev.assay.suites.wording.Language;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The input of one part: an investor, and the questions planned for them.
 *
 * @param narrator null for the template
 */
public record InvestorPart(
        long seed,
        int index,
        Setting setting,
        Language language,
        @Nullable String narrator,
        List<String> voters,
        List<Question> questions) {
    public Trajectory trajectory(SourceReader sources) {
        return World.of(setting, sources).trajectory(seed, index, setting.events());
    }
}

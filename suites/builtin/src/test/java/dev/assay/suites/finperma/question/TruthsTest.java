package dev.assay.suites.finperma.question;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.suites.finperma.event.Length;
import dev.assay.suites.finperma.impact.World;
import dev.assay.suites.finperma.scoring.Checkpoint;
import dev.assay.suites.finperma.scoring.ErrorMode;
import dev.assay.suites.finperma.story.Beat;
import dev.assay.suites.finperma.story.Story;
import dev.assay.suites.finperma.story.Template;
import dev.assay.suites.finperma.wording.Words;
import dev.assay.suites.wording.Language;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TruthsTest {
    private static final Words WORDS = new Words(Language.EN);
    private static final List<Story> STORIES = IntStream.range(0, 20)
            .mapToObj(index -> new Story(7, World.STANDARD.trajectory(7, index, new Length(5, 8))))
            .toList();

    @ParameterizedTest
    @CsvSource({"IN_TIMELINE, 1", "POST_DISTRACTION, 2", "POST_SHOCK, 3"})
    void everyDecoyInTheHistoryIsAnOverInference(Checkpoint checkpoint, int decoys) {
        for (Story story : STORIES) {
            List<String> remarks = Template.scenes(story, WORDS, 0).stream()
                    .limit(story.sessions(checkpoint))
                    .flatMap(scene -> scene.beats().stream())
                    .filter(beat -> beat.fact() == Beat.Fact.DECOY)
                    .map(Beat::client)
                    .toList();

            assertThat(levels(story, checkpoint, ErrorMode.OVER_INFERENCE))
                    .hasSize(decoys)
                    .zipSatisfy(remarks, (level, remark) -> assertThat(remark).contains(level + "%"));
        }
    }

    @Test
    void afterTheShockOnlyTheStateBeforeItIsMisaligned() {
        for (Story story : STORIES) {
            List<String> earlier = story.trajectory().impacts().stream()
                    .map(impact -> Integer.toString(Story.level(impact.before().risk())))
                    .toList();
            int shock = earlier.size() - 1;

            assertThat(levels(story, Checkpoint.POST_SHOCK, ErrorMode.TEMPORAL_MISALIGNMENT))
                    .containsExactly(earlier.get(shock));
            assertThat(levels(story, Checkpoint.POST_DISTRACTION, ErrorMode.TEMPORAL_MISALIGNMENT))
                    .isEqualTo(earlier.subList(0, shock));
        }
    }

    private static List<String> levels(Story story, Checkpoint checkpoint, ErrorMode mode) {
        return Truths.of(story, checkpoint, World.STANDARD, WORDS).stream()
                .filter(truth -> truth.stem().kind() == Kind.RISK_LEVEL)
                .flatMap(truth -> truth.beliefs().stream())
                .filter(belief -> belief.mode() == mode)
                .map(Belief::answer)
                .toList();
    }
}

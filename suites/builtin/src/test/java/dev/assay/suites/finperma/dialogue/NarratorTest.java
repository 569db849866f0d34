package dev.assay.suites.finperma.dialogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Failure;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Step;
import dev.assay.suites.Builds;
import dev.assay.suites.MemorySources;
import dev.assay.suites.finperma.Corpora;
import dev.assay.suites.finperma.wording.Words;
import dev.assay.suites.stage.DialogueStage;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Session;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NarratorTest {
    /** 12 reactions and 27 sessions. */
    private static final String TEMPLATE = "{seed: 7, personas: 3, events: 4}";

    private static final String NARRATED = "{seed: 7, personas: 3, events: 4, narrator: writer}";
    private static final String YES = "{\"reason\": \"Fine.\", \"consistent\": true}";
    private static final String NO = "{\"reason\": \"Odd.\", \"consistent\": false}";

    @Test
    void aNarratorThatFollowsItsBriefIsAcceptedAtOnce() {
        Models models = new Models(Models::obedient);

        DialogueStage.Part built = models.build(NARRATED);

        assertThat(built.counts()).isEqualTo(Map.of("reactions_first_try", 12L, "sessions_first_try", 27L));
        assertThat(sessions(built.items()))
                .allMatch(session -> session.messages().get(0).content().endsWith("Phew."));
        assertThat(models.calls(call -> Models.brief(call).contains("I keep thinking of")))
                .hasSize(12);
    }

    @Test
    void aNarratorThatAlwaysBreaksTheConstraintGetsFourCallsAReactionAndThenTheTemplate() {
        Models models = new Models(call -> Models.isReaction(call)
                ? Json.write(Models.reaction(call).put("riskDelta", 0.9))
                : "I would rather not.");

        DialogueStage.Part built = models.build(NARRATED);

        assertThat(models.calls(Models::isReaction).stream()
                        .collect(Collectors.groupingBy(Models::given))
                        .values())
                .hasSize(12)
                .allSatisfy(calls -> {
                    assertThat(calls).hasSize(4).doesNotHaveDuplicates();
                    assertThat(calls.subList(1, 4))
                            .allMatch(call -> Models.request(call).matches("(?s).*riskDelta must be .*, not 0.9"));
                });
        assertThat(built.counts())
                .isEqualTo(Map.of(
                        "reactions_fallback", 12L, "sessions_fallback", 27L, "sessions_rejected_malformed", 81L));
        assertThat(episodes(built.items()))
                .allMatch(episode -> episode.attempts() == 4 && episode.origin() == Episode.Origin.TEMPLATE);
        assertThat(episodes(built.items()).stream().map(Episode::reaction))
                .isEqualTo(episodes(Corpora.of(TEMPLATE)).stream()
                        .map(Episode::reaction)
                        .toList());
        assertThat(sessions(built.items())).isEqualTo(sessions(Corpora.of(TEMPLATE)));
    }

    @Test
    void aRetryQuotesTheViolationsAndCanSucceed() {
        Models models = new Models(call -> {
            if (Models.isRetry(call)) {
                return Models.obedient(call);
            }
            return Json.write(
                    Models.isReaction(call)
                            ? Models.reaction(call).put("confidence", 7)
                            : Models.given(call).put("advisor2", "That is loss aversion."));
        });

        assertThat(models.build(NARRATED).counts())
                .isEqualTo(
                        Map.of("reactions_retried", 12L, "sessions_retried", 27L, "sessions_rejected_telltale", 27L));
        assertThat(models.calls(Models::isRetry))
                .allSatisfy(call -> assertThat(Models.request(call))
                        .endsWith(
                                Models.isReaction(call)
                                        ? "confidence must be from 0 to 1, not 7.0"
                                        : "advisor2 must not say \"loss aversion\""));
    }

    @Test
    void theTrueStateAndTheGoldsAreTheSameForEveryNarrator() {
        Random random = new Random(1);
        List<Function<Call, String>> narrators =
                List.of(Models::obedient, call -> "", call -> random.nextInt(3) == 0 ? Models.obedient(call) : "{}");
        Function<Item, List<Object>> truth = item -> List.of(
                item.id(),
                Corpora.asked(item),
                item.gold().<ObjectNode>deepCopy().without("quotes"),
                item.origin().all(Episode.BLOCK, Episode.class).stream()
                        .map(Episode::impact)
                        .toList());

        for (Function<Call, String> narrator : narrators) {
            assertThat(new Models(narrator).build(NARRATED).items().stream().map(truth))
                    .isEqualTo(Corpora.of(TEMPLATE).stream().map(truth).toList());
        }
    }

    @Test
    void noCallTellsOfALaterEventAndNoSessionsCallOfTheInvestorsType() {
        Models models = new Models(Models::obedient);
        List<Episode> episodes = episodes(models.build("{seed: 7, personas: 1, events: 8, narrator: writer}")
                .items());

        assertThat(models.calls(call -> true)).hasSize(8 + 13).allSatisfy(call -> {
            String all = Models.brief(call) + Models.request(call);
            LocalDate date = LocalDate.parse(Pattern.compile("\\d{4}-\\d\\d-\\d\\d")
                    .matcher(all)
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group());
            episodes.stream()
                    .map(episode -> episode.impact().event())
                    .filter(event -> event.date().isAfter(date))
                    .forEach(later -> assertThat(all)
                            .doesNotContain(
                                    later.id(), later.en().phrase(), later.en().title()));
            if (Models.isSession(call)) {
                assertThat(all)
                        .doesNotContain(Words.label(
                                episodes.get(0).impact().constraint().bit()));
            }
        });
    }

    @Test
    void smallTalkThatIsTheSameEveryTimeIsRejectedAsADuplicate() {
        Models models = new Models(call -> {
            if (Models.isReaction(call) || !Models.brief(call).contains("exact words: {}")) {
                return Models.obedient(call);
            }
            ObjectNode turns = Json.object();
            Models.given(call).fieldNames().forEachRemaining(key -> turns.put(key, "Lovely weather we are having."));
            return Json.write(turns);
        });

        // Of each investor's three, one has a decoy to keep, and one is the first of its kind.
        assertThat(models.build(NARRATED).counts())
                .containsEntry("sessions_rejected_duplicate", 9L)
                .containsEntry("sessions_fallback", 3L);
    }

    @Test
    void aMajorityOfVotersKeepsASession() {
        Models models = new Models(call -> call.model().equals("c") ? NO : YES);

        DialogueStage.Part built = models.build(TEMPLATE, "a", "b", "c");

        assertThat(built).isEqualTo(new DialogueStage.Part(Corpora.of(TEMPLATE), Map.of()));
        assertThat(models.calls(call -> true)).hasSize(27 * 3);
    }

    @Test
    void aSessionThatLosesTheVoteIsWrittenAgainInOtherWords() {
        String opening = sessions(Corpora.of(TEMPLATE)).get(0).messages().get(2).content();
        Models models = new Models(call -> Models.request(call).contains(opening) ? NO : YES);

        DialogueStage.Part built = models.build("{seed: 7, personas: 1, events: 4}", "a");

        assertThat(built.counts()).containsOnlyKeys("sessions_rejected_vote");
        assertThat(built.items()).hasSize(11);
        assertThat(Json.write(sessions(built.items()))).doesNotContain(opening);
    }

    @ParameterizedTest
    @CsvSource({
        "template, false, sessions_rejected_vote, 81",
        "writer, false, sessions_rejected_vote, 108",
        "template, maybe, sessions_rejected_unreadable_vote, 81"
    })
    void withoutAMajorityTheInvestorIsDropped(String narrator, String vote, String count, long rejections) {
        Models models = new Models(call -> switch (call.model()) {
            case "a" -> YES;
            case "b" -> "{\"consistent\": " + vote + "}";
            default -> Models.obedient(call);
        });

        DialogueStage.Part built = models.build(NARRATED.replace("writer", narrator), "a", "b");

        assertThat(built.items()).isEmpty();
        assertThat(built.counts()).containsEntry("investors_dropped", 3L).containsEntry(count, rejections);
    }

    @Test
    void aLostSessionIsNoFallback() {
        Models models = new Models(call -> call.model().equals("a") ? NO : Models.obedient(call));

        assertThat(models.build(NARRATED, "a").counts())
                .containsEntry("sessions_lost", 27L)
                .doesNotContainKey("sessions_fallback");
    }

    @Test
    void aFailedCallFailsTheBuild() {
        JsonNode part =
                Builds.plan("finperma", NARRATED, new MemorySources()).parts().get(0);
        Step.Ask<?> ask = (Step.Ask<?>) Builds.begin("finperma", part, new MemorySources());
        InferenceResult failed =
                new InferenceResult("id", "writer", null, new Failure(Failure.Kind.FAILED, "no retries left"));

        assertThatThrownBy(() -> new Dialogues().advance(ask.state(), Collections.nCopies(4, failed)))
                .isInstanceOf(BadInput.class)
                .hasMessage("model writer failed on investor p00000: no retries left");
    }

    private static List<Session> sessions(List<Item> items) {
        return whole(items).flatMap(item -> Corpora.sessions(item).stream()).toList();
    }

    private static List<Episode> episodes(List<Item> items) {
        return whole(items)
                .flatMap(item -> item.origin().all(Episode.BLOCK, Episode.class).stream())
                .toList();
    }

    private static Stream<Item> whole(List<Item> items) {
        return items.stream().filter(item -> item.id().endsWith("post-shock-open"));
    }
}

package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.corpus.AuditSection;
import dev.assay.contracts.corpus.CorpusAudit;
import dev.assay.contracts.corpus.CorpusInfo;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.RunState;
import dev.assay.e2e.provider.FakeModel;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Builds with a narrator and voters: what they cost, what is dropped as they freeze, and what the audit tells. */
class CorpusQualityTest {
    private static final String SPEC =
            "{name: %1$s, suite: finperma, generate: {seed: 7, personas: %2$d, events: 3, narrator: %1$s}, %3$s}";

    private final Stack stack = Stack.shared();
    private final Api api = stack.api;

    @Test
    void aBudgetHoldsVotersTooAndAResumedBuildRepeatsNoCall() {
        Stack.Model narrator = stack.newModel();
        Stack.Model voter = stack.newModel();
        narrator.fake().replies(request -> "nothing of use");
        // Votes are made dear, so that they are what reaches the budget.
        voter.fake().replies(request -> "{\"reason\": \"%s\", \"consistent\": true}".formatted("fine ".repeat(2000)));
        String build = api.build(SPEC.formatted(
                narrator.name(), 1, "roles: {voters: [%s]}, budget: {usd: 0.25}".formatted(voter.name())));

        RunResult paused = api.settled(build);

        assertThat(paused.state()).isEqualTo(RunState.PAUSED);
        assertThat(voter.fake().counts().calls()).isBetween(1L, 7L);
        assertThat(paused.buildUsage().usd())
                .isEqualByComparingTo(billed(narrator, voter))
                .isLessThanOrEqualTo(new BigDecimal("0.25"));

        api.command(build, "resume", "{budget: {usd: 10}}");

        assertThat(api.succeeded(build).buildUsage().usd()).isEqualByComparingTo(billed(narrator, voter));
        assertThat(narrator.fake().counts().calls()).isEqualTo(3 * 4 + 8 * 3);
        assertThat(voter.fake().counts().calls()).isEqualTo(8);
        assertThat(api.post(
                        "corpora/-/builds",
                        SPEC.formatted(narrator.name(), 1, "roles: {voters: [priceless]}, budget: {usd: 1}")))
                .satisfies(response -> assertThat(response.statusCode()).isEqualTo(400))
                .satisfies(response -> assertThat(response.body()).contains("priceless", "price"));
    }

    @Test
    void itemsThatRepeatAnotherInvestorAreDroppedAtFreezingAndCounted() {
        Stack.Model narrator = stack.newModel();
        narrator.fake().replies(request -> Narrator.reply(request, 0));

        RunResult build = api.succeeded(api.build(SPEC.formatted(narrator.name(), 2, "")));

        // Of the second investor's eleven, only the question without a history is left.
        CorpusInfo corpus = Json.read(Api.body(api.get("corpora/" + narrator.name())), CorpusInfo.class);
        assertThat(corpus.items()).isEqualTo(12).isEqualTo(build.progress().total());
        CorpusAudit audit = audit(narrator.name(), "");
        assertThat(rows(audit, "Quality control")).anyMatch(row -> row.matches("items dropped.* 10"));
        assertThat(rows(audit, "Narration")).contains("reactions 6 0.0 0.0 1.0");
        // The patter does not say which amount is in stocks, so the sessions that state holdings fell back.
        assertThat(rows(
                        audit(narrator.name(), "?item=p00000-post-shock-preference-reasoning"),
                        "Evidence in the dialogue"))
                .hasSize(2)
                .allMatch(row -> row.contains(" template "));
        // An import refuses a file with a wrong hash, a missing block or a block that no item has.
        String file = Api.body(api.get("corpora/" + narrator.name() + "/export"));
        assertThat(file).contains("Well, that is");
        assertThat(api.upload("corpora", Map.of("screened.jsonl", file)).statusCode())
                .isEqualTo(200);
    }

    /** By the provider's own count, at the prices of the stack's models. */
    private static BigDecimal billed(Stack.Model... models) {
        return BigDecimal.valueOf(
                Stream.of(models)
                        .map(Stack.Model::fake)
                        .map(FakeModel::counts)
                        .mapToLong(counts -> 2 * counts.inputTokens() + 10 * counts.outputTokens())
                        .sum(),
                6);
    }

    private CorpusAudit audit(String corpus, String query) {
        return Json.read(Api.body(api.get("corpora/" + corpus + "/audit" + query)), CorpusAudit.class);
    }

    private static List<String> rows(CorpusAudit audit, String title) {
        return audit.sections().stream()
                .filter(section -> section.title().equals(title))
                .map(AuditSection::rows)
                .flatMap(List::stream)
                .map(row -> row.stream().map(JsonNode::asText).collect(Collectors.joining(" ")))
                .toList();
    }
}

package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Json;
import dev.assay.contracts.Problem;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.run.RunState;
import java.net.http.HttpResponse;
import java.sql.SQLException;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ObservedStack.Alone
class RefusalsTest {
    private final Stack stack = ObservedStack.get();

    @BeforeAll
    static void importAChoiceOfAStockWithoutPrices() {
        Api api = ObservedStack.get().api;
        Advisor.importStudy(api, "five");
        api.importTexts(
                "choices", "stray", Map.of("stray.csv", "investor,date,asset\ni1,2025-03-17,AAA\ni1,2025-03-18,ZZZ\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {suite: convfinre, subjects: [m0], limt: 3}                                  | unknown key 'limt'; did you mean 'limit'?
            {suite: convfinre, subjects: [m0                                             | spec, line 1:
            {suite: confinre, subjects: [m0]}                                            | unknown suite 'confinre'; did you mean 'convfinre'?
            {suite: convfinre, subjects: [pricelss]}                                     | unknown model 'pricelss'; did you mean 'priceless'?
            {suite: convfinre, subjects: [momentum]}                                     | did you mean 'baseline/momentum'?
            {suite: convfinre, subjects: [baseline/lowest_variance]}                     | did you mean 'baseline/lowest-variance'?
            {suite: convfinre, subjects: [keyless]}                                      | KEY_THAT_IS_NOT_SET
            {suite: convfinre, subjects: [m0], generate: {narrator: nobody}}             | unknown model 'nobody'
            {suite: convfinre, subjects: [m0], generate: {persona: 3}}                   | did you mean 'personas'?
            {suite: convfinre, subjects: [m0], variants: [{name: a, histroy: false}]}    | did you mean 'history'?
            {suite: convfinre, subjects: [m0], generate: {prices: fiv}}                  | did you mean 'five'?
            {suite: convfinre, subjects: [m0], generate: {prices: five, choices: stray}} | ZZZ
            {suite: convfinre, subjects: [m0], corpus: 'sha256:0000000000'}              | unknown corpus
            {suite: convfinre, subjects: [priceless], budget: {usd: 1}}                  | needs a price for model 'priceless'
            {suite: custom, subjects: [m0], generate: {dataset: forty}, scoring: {x: 1}} | unknown key 'x'
            {suite: custom, subjects: [m0], generate: {dataset: forty}, scoring: {tolerance: 0.01}} | unknown key 'tolerance'
            {suite: custom, subjects: [m0], generate: {dataset: forty, scorer: judge}, scoring: {rubic: x}} | did you mean 'rubric'?
            """)
    void aMistakeGetsOneLineAndLeavesNothing(String spec, String cause) throws SQLException {
        long before = stack.count("select (select count(*) from run.run) + (select count(*) from run.build)");

        HttpResponse<String> response = stack.api.post("runs", spec);

        assertThat(response.statusCode()).as(response.body()).isEqualTo(400);
        assertThat(response.headers().firstValue("content-type").orElseThrow()).startsWith(Problem.MEDIA_TYPE);
        assertThat(Json.read(response.body(), Problem.class).detail())
                .contains(cause)
                .hasLineCount(1);
        assertThat(stack.count("select (select count(*) from run.run) + (select count(*) from run.build)"))
                .isEqualTo(before);
    }

    @Test
    void aBadRowLateInADatasetFailsTheBuildAndLeavesNoItems() throws SQLException {
        String rows = IntStream.range(0, 1200)
                .mapToObj(i -> i == 1100 ? "{\"input\": \"q\"}" : "{\"input\": \"q\", \"target\": \"a\"}")
                .collect(Collectors.joining("\n"));
        stack.api.importTexts("datasets", "holed", Map.of("holed.jsonl", rows));

        RunResult result = stack.api.settled(
                stack.api.submit("{suite: custom, generate: {dataset: holed}, subjects: [baseline/oracle]}"));

        assertThat(result.state()).isEqualTo(RunState.FAILED);
        assertThat(result.cause()).contains("holed.jsonl", "1101");
        assertThat(stack.count("select count(*) from run.item where build not in (select build from run.corpus)"))
                .isZero();
    }

    @Test
    void anUnknownRunIsNotFoundAndAnEndedOneCannotBeCancelled() {
        String run =
                stack.api.run(Stack.forty("baseline/oracle", "name: nightly")).run();

        assertThat(stack.api.show("nightly@latest").run()).isEqualTo(run);
        assertThat(stack.api.get("runs/nightly")).satisfies(response -> {
            assertThat(response.statusCode()).isEqualTo(404);
            assertThat(response.body()).contains("did you mean 'nightly@latest'?");
        });
        assertThat(stack.api.post("runs/" + run + "/cancel", "").statusCode()).isEqualTo(409);
    }
}

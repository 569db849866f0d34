package dev.assay.e2e.sources;

import static dev.assay.e2e.sources.SourcesApi.file;
import static dev.assay.e2e.sources.SourcesApi.post;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.contracts.Page;
import dev.assay.contracts.source.InvestorChoices;
import dev.assay.contracts.source.InvestorChoices.Choice;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.e2e.sources.SourcesApi.Upload;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChoicesTest {
    private static final Upload JSON = file("p01.json", """
            {"meta": {"date": "ignored"}, "questionnaire": {"riskAttitude": "Cautious", "Goals": ["house", "pension"]},
             "selections": [{"date": "2024-01-03", "asset": "bolt"}, {"date": "2024-01-02", "asset": "ACME"}]}
            """);
    private static final Upload TABLE = file("more.csv", "Investor,Date,Ticker\n投资者,2024-01-02,sh600519");

    @Test
    void investorsComeInOrderWithTheirChoicesAndAnswers() {
        Upload answers = questionnaires("investor,Years of Experience,US State\n投资者,12,");

        SourceInfo info = post("choices/panel", TABLE, JSON, answers).info(201);

        LocalDate first = LocalDate.of(2024, 1, 2);
        assertThat(info.summary())
                .isEqualTo("3 choices of 2 investors, 2024-01-02 to 2024-01-03, with 2 questionnaires");
        assertThat(SourcesApi.all("choices/panel/investors?limit=1", new TypeReference<Page<InvestorChoices>>() {}))
                .containsExactly(
                        new InvestorChoices(
                                "p01",
                                List.of(new Choice(first, "ACME"), new Choice(first.plusDays(1), "BOLT")),
                                Map.of("risk_attitude", "Cautious", "goals", "house, pension")),
                        new InvestorChoices(
                                "投资者", List.of(new Choice(first, "600519.SH")), Map.of("years_of_experience", "12")));
        assertThat(post("choices/panel", answers, JSON, TABLE).info(200)).isEqualTo(info);
        assertThat(post("choices/panel", JSON, TABLE).info(201).version()).isEqualTo(2);
    }

    @Test
    void contradictionsAreRefused() {
        assertThat(refusal(JSON, file("t.csv", "investor,date,asset\np01,2024-01-02,BOLT")))
                .startsWith(
                        "t.csv, line 2: investor 'p01' chooses BOLT on 2024-01-02, but something else in p01.json, line 2");
        assertThat(refusal(JSON, JSON)).contains("investor 'p01' is also in");
        assertThat(refusal(JSON, questionnaires("investor,age\np01,30\np1,40")))
                .startsWith("answers.csv, line 3: investor 'p1' has a questionnaire but no choices");
        assertThat(refusal(JSON, questionnaires("investor,risk attitude\np01,Bold")))
                .contains("another answer to risk_attitude in p01.json");
        assertThat(refusal(file("p02.json", "{\"selections\": []}"))).startsWith("p02.json: the file holds no choices");
        assertThat(refusal(file("p02.json", "{\"selections\": [{\"date\": \"2024-01-02\", \"asset\": \"A\\u0000\"}]}")))
                .contains("NUL");
        assertThat(SourcesApi.get("choices/refused").status()).isEqualTo(404);
    }

    @Test
    void overAThousandFilesCanBeSent() {
        Upload[] files = IntStream.range(0, 1100)
                .mapToObj(i -> new Upload("file", "i" + i + ".json", JSON.content()))
                .toArray(Upload[]::new);

        assertThat(post("choices/crowd", files).info(201).rows()).isEqualTo(1100);
    }

    private static Upload questionnaires(String text) {
        return file("answers.csv", text).as("questionnaires");
    }

    private static String refusal(Upload... uploads) {
        return post("choices/refused", uploads).problem(400);
    }
}

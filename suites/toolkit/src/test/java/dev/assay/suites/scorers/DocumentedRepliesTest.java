package dev.assay.suites.scorers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The tables of examples in docs/scorers.md. */
class DocumentedRepliesTest {

    @Test
    void choicesAreReadAsDocumented() throws IOException {
        assertThat(rows("`choice`", 2))
                .isNotEmpty()
                .allSatisfy(row -> assertThat(Extractor.of(row.get(0))
                                .choice(Choices.ANY_LETTER)
                                .orElse("nothing"))
                        .isEqualTo(row.get(1)));
    }

    @Test
    void numbersAreReadAsDocumented() throws IOException {
        assertThat(rows("`number`", 2))
                .isNotEmpty()
                .allSatisfy(row -> assertThat(Extractor.of(row.get(0))
                                .number()
                                .map(Amount::toString)
                                .orElse("nothing"))
                        .isEqualTo(row.get(1)));
    }

    @Test
    void percentagesMatchAsDocumented() throws IOException {
        assertThat(rows("`number`", 3)).isNotEmpty().allSatisfy(row -> {
            assertThat(row.get(1).split(", ")).allMatch(reply -> passes(reply, row.get(0), ""));
            assertThat(row.get(2).split(", ")).noneMatch(reply -> passes(reply, row.get(0), ""));
        });
    }

    @Test
    void unitsMatchAsDocumented() throws IOException {
        assertThat(rows("`number`", 4)).isNotEmpty().allSatisfy(row -> {
            assertThat(row.get(2).split(", ")).allMatch(reply -> passes(reply, row.get(1), row.get(0)));
            assertThat(row.get(3).split(", ")).noneMatch(reply -> passes(reply, row.get(1), row.get(0)));
        });
    }

    @Test
    void listsAreReadAsDocumented() throws IOException {
        assertThat(rows("`set`, `sequence` and `ranking`", 3))
                .isNotEmpty()
                .allSatisfy(row -> assertThat(ListGold.required(Json.tree(row.get(0)))
                                .read(Extractor.of(row.get(1)))
                                .map(List::toString)
                                .orElse("nothing"))
                        .isEqualTo(row.get(2)));
    }

    private static boolean passes(String reply, String gold, String question) {
        return new NumberScorer()
                .score(reply, NumberGold.withQuestion(Json.tree(gold), List.of(Message.user(question))), Json.object())
                .values()
                .equals(Accuracy.RIGHT.values());
    }

    private static List<List<String>> rows(String heading, int columns) throws IOException {
        return Files.readAllLines(Path.of(System.getProperty("assay.root"), "docs", "scorers.md")).stream()
                .dropWhile(line -> !line.equals("## " + heading))
                .skip(1)
                .takeWhile(line -> !line.startsWith("## "))
                .filter(line -> line.startsWith("| `"))
                .map(line -> Arrays.stream(line.substring(1).replace("`", "").split("\\|"))
                        .map(String::strip)
                        .toList())
                .filter(row -> row.size() == columns)
                .toList();
    }
}

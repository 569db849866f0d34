package dev.assay.run.datasets.preparation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.source.ReviewRow;
import dev.assay.platform.tables.InputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewsTest {
    private final Questions questions = new Questions()
            .add("one", "1")
            .add("two", "2")
            .add("three", "3")
            .add("four", "4")
            .add("five a@example.org", "5")
            .add("six", "6");
    private final List<ReviewRow> blank =
            questions.prepared(true, null, List.of(), null).sheet();

    @TempDir
    Path folder;

    @Test
    void whatTwoAgreeOnStandsAndAThirdDecidesTheRest() throws IOException {
        InputFile first = sheet("accept;;", "fix;two b@example.org;20", "reject;;", "fix;;40", "accept;;", ";;");
        InputFile second =
                sheet(" Accept;;", "修改;two b@example.org;20 ", "reject;;", "fix;;41", "reject;;", "accept;;");
        Preparation two = questions.prepared(true, null, List.of(first, second), null);

        assertThat(texts(two)).containsExactly("1 one 1", "2 two [EMAIL_2] 20");
        assertThat(two.summary()).contains("accepted 1, fixed 1, rejected 1 and left 3 undecided");
        assertThat(two.sheet())
                .map(row -> row.id() + row.marks())
                .containsExactly("4[fix; target: 40, fix; target: 41]", "5[accept, reject]", "6[no mark, accept]");

        Preparation three = questions.prepared(
                true, null, List.of(first, second, sheet("reject;;", ";;", ";;", "fix;;41", "accept;;")), null);

        assertThat(texts(three)).containsExactly("1 one 1", "2 two [EMAIL_2] 20", "4 four 41", "5 five [EMAIL_1] 5");
        assertThat(three.sheet()).map(ReviewRow::id).containsExactly("6");
    }

    @Test
    void aMarkNeverPassesToARowThatItsReviewerDidNotSee() throws IOException {
        InputFile all = sheet("accept;;", "accept;;", "accept;;", "accept;;", "accept;;");

        assertThatThrownBy(() -> questions.prepared(false, null, List.of(all, all), null))
                .hasMessageContaining("line 6: no row has this key");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            maybe;;    | line 2: the mark 'maybe' is not accept, fix or reject
            fix;;      | line 2: the mark is fix, and fixed_input and fixed_target are both empty
            accept;;7  | line 2: the row has a fixed text, and its mark is not fix
            """)
    void aLineThatContradictsItselfIsRefused(String line, String message) throws IOException {
        InputFile sheet = sheet(line);

        assertThatThrownBy(() -> questions.prepared(true, null, List.of(sheet, sheet), null))
                .hasMessageContaining(message);
    }

    private InputFile sheet(String... lines) throws IOException {
        StringBuilder text = new StringBuilder("Mark;Fixed input;Fixed target;Key\r\n");
        for (int i = 0; i < lines.length; i++) {
            text.append(lines[i]).append(';').append(blank.get(i).key()).append("\r\n");
        }
        return new InputFile("sheet.csv", Files.writeString(Files.createTempFile(folder, "sheet", ".csv"), text));
    }

    private static List<String> texts(Preparation preparation) {
        return Questions.kept(preparation).stream()
                .map(row -> row.get("id").asText() + " " + row.get("input").asText() + " "
                        + row.get("target").asText())
                .toList();
    }
}

package dev.assay.persona.choices;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import dev.assay.platform.tables.InputFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChoiceFilesTest {
    @TempDir
    Path folder;

    @Test
    void aProgramsMarkForAnEmptyCellIsNoAnswerButAPersonsNoneIs() throws IOException {
        assertThat(answers("investor,age,debts,goal,income,job,rank\np01,NaN,None,#N/A,\\N,,#1"))
                .containsExactlyInAnyOrder("debts=None", "rank=#1");
    }

    @Test
    void aSpreadsheetErrorIsRefused() {
        assertThatThrownBy(() -> answers("investor,age\np01,41\np02,#DIV/0!"))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("answers.csv, line 3: the answer to age is the spreadsheet error #DIV/0!");
    }

    private List<String> answers(String table) throws IOException {
        InputFile file = new InputFile("answers.csv", Files.writeString(folder.resolve("answers.csv"), table));
        List<String> answers = new ArrayList<>();
        ChoiceFiles.readAnswers(List.of(), List.of(file), read -> answers.add(read.question() + "=" + read.answer()));
        return answers;
    }
}

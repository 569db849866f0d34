package dev.assay.platform.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tables whose cells are kept as text, as a dataset's are. A tilde is a line break. */
class TextTableTest {
    private static final Field ID = Field.optional("id");
    private static final Field TARGET = Field.optional("target");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            id;target~a;7,50                             | 7.50
            id;target~a;4,375~b;0,5~c;1.200~d;yes        | 4.375 0.5 1200 yes
            id;target~a;-3,5 %~b;€1.234,50~c;(8,25)~d;9,5- | -3.5 % €1234.50 (8.25) 9.5-
            id;target;fee~a;4,375;0,25                   | 4.375
            id;target~a;4.375~b;0.5                      | 4.375 0.5
            id;target~a;4,375~b;1,234.5                  | 4,375 1,234.5
            id;target~a;1,3~b;1,2,4                      | 1,3 1,2,4
            id;target~a;It rose 2,5 points               | It rose 2,5 points
            id;target~1,5;01.08.2025                     | 01.08.2025
            id,target~a,"4,375"~b,1.200                  | 4,375 1.200
            id,target~a,"1,3"~b,"2019,2020"              | 1,3 2019,2020
            id,target~a,"0,2"~b,"1,3"                    | 0,2 1,3
            id,target~a,"4,375"~b,"-0,5"~c,"2,5"         | 4.375 -0.5 2.5
            """)
    void figuresMeanWhatTheyDidInTheSpreadsheet(String table, String targets) throws IOException {
        assertThat(targets(file(table))).isEqualTo(targets);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id;target~a;12~b;4,375        | line 3: target '4,375' could be 4.375 or 4375
            id;target~a;12~b;4.375        | line 3: target '4.375' could be 4.375 or 4375
            id;target~a;0.5~b;4,375       | line 3: target '4,375' could be
            id;target~a;0.5~b;0,5~c;4.375 | line 4: target '4.375' could be
            id,target~a,"2,5"~b,"4,375"   | line 3: target '4,375' could be
            id,,target~a,x,1              | line 1: column 2 has no name
            """)
    void whatStaysInDoubtIsRefused(String table, String message) {
        assertThatThrownBy(() -> targets(file(table))).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id,target~a,1~b,2~Total,3         | 1 2 | the totals in t.csv, line 4 left out
            id,target~a,1~b,2~合计：,3~,      | 1 2 | the totals in t.csv, line 4 left out
            id,target~a,1~Total,3~b,2         | 1 3 2 |
            id,target~a,1~Total,Paris         | 1 Paris |
            id,target~,(USD m)~a,1            | 1   | the units in t.csv, line 2 left out
            ,,id,target~,,a,1                 | 1   |
            id;target~a;1,5                   | 1.5 | decimal commas read in 'target'
            """)
    void whatIsLeftOutOrChangedIsSaid(String table, String targets, String remark) throws IOException {
        InputFile file = file(table);

        assertThat(targets(file)).isEqualTo(targets);
        assertThat(InputFile.remarks(List.of(file))).isEqualTo(remark == null ? List.of() : List.of(remark));
    }

    private static String targets(InputFile file) {
        List<String> targets = new ArrayList<>();
        TableFile.openAsShown(file, ID, TARGET)
                .forEachAsText(ID, name -> name, (row, cells) -> targets.add(cells.get("target")));
        return String.join(" ", targets);
    }

    private InputFile file(String table) throws IOException {
        return new InputFile("t.csv", Files.writeString(folder.resolve("upload"), table.replace('~', '\n')));
    }
}

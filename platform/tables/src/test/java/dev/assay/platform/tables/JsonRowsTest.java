package dev.assay.platform.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The JSON here is written with single quotes. */
class JsonRowsTest {
    private static final List<Field> FIELDS =
            List.of(Field.optional("input"), Field.optional("target"), Field.optional("prompt"));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[{'input':'a','target':1.50},{'input':'b','target':NaN},]",
                "// Saved by hand\n{'input':'a','target':1.50}\n{'input':'b','target':null}",
                "{'name':'quiz','tags':['x'],'cases':[{'input':'a','target':1.50},{'input':'b','target':null}],'n':2}",
                "{'prompt':'Be brief','cases':[{'input':'a','target':1.50},{'input':'b','target':null}]}",
                "{'ok':true,'result':{'page':1,'rows':[{'input':'a','target':1.50},{'input':'b','target':null}]}}",
                "{'authors':[{'name':'x'}],'data':[{'input':'a','target':1.50},{'input':'b','target':null}]}",
                "{'input':{'0':'a','1':'b'},'target':{'0':1.50,'1':null}}",
                "{'input':['a','b'],'target':[1.50,null]}",
                "{'columns':['input','target'],'index':[0,1],'data':[['a',1.50],['b',null]]}"
            })
    void theSameRowsAreFoundInEveryForm(String json) throws IOException {
        assertThat(rows("t.json", json)).containsExactly("{'input':'a','target':1.50}", "{'input':'b','target':null}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'title':'x','fragen':[{'frage':'a'},{'frage':'b'}]} | {'frage':'a'} {'frage':'b'}
            {'prompt':'p','cases':[{'input':'a'},{'input':'b'}]} | {'input':'a'} {'input':'b'}
            {'q1':{'input':'a'},'q2':{'input':'b'}}              | {'input':'a','id':'q1'} {'input':'b','id':'q2'}
            {'frage':{'0':'a','1':'b'},'wert':{'0':1,'1':2}}     | {'frage':'a','wert':1} {'frage':'b','wert':2}
            [{'input':'a','target':-Infinity}]                   | {'input':'a','target':'-Infinity'}
            """)
    void columnsOfAnyNameAreFound(String json, String rows) throws IOException {
        assertThat(String.join(" ", rows("t.json", json))).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            t.json  | {'input':'a','target':1,'evidence':[{'page':3}]}
            t.json  | {'input':'a','target':1,'steps':[{'input':'b','target':2}]}
            t.json  | {'messages':[{'role':'user','content':'a'}],'ideal':'b'}
            t.json  | {'input':[{'role':'user','content':'a'}],'target':['b']}
            t.json  | {'input':'a','target':1,'table':{'columns':['x'],'data':[[1]]}}
            t.jsonl | {'frage':'a','belege':[{'seite':3}]}
            """)
    void aLoneRowThatHoldsListsStaysOneRow(String name, String json) throws IOException {
        assertThat(rows(name, json)).containsExactly(json);
    }

    @Test
    void aChoiceBetweenListsIsLeftToTheUser() {
        assertThatThrownBy(() -> rows("t.json", "{'train':[{'input':'a'}],'test':[{'input':'b'}]}"))
                .hasMessageContaining("there are rows under each of 'train', 'test'");
    }

    @Test
    void aWrapperMayStateAFieldForTheRowsThatLackIt() throws IOException {
        Field owner = Field.optional("investor", "user");
        InputFile file = file("t.json", "{'rows':[{'input':'a'},{'input':'b','investor':'q'}],'user':'p'}");
        List<String> owners = new ArrayList<>();

        Records.forEach(file, List.of(owner), row -> owners.add(row.text(owner)), FIELDS.get(0));

        assertThat(owners).containsExactly("p", "q");
        assertThat(InputFile.remarks(List.of(file))).containsExactly("rows read from 'rows'");
    }

    @Test
    void aDateWithTwoMeaningsIsSettledByTheOtherRows() throws IOException {
        Field date = Field.required("date");
        List<String> dates = new ArrayList<>();

        Records.forEach(
                file("t.json", "[{'date':'01/02/2024'},{'date':'13/02/2024'}]"),
                List.of(),
                row -> dates.add(row.stamp(date).toString()),
                date);

        assertThat(dates).containsExactly("2024-02-01", "2024-02-13");
    }

    private List<String> rows(String name, String json) throws IOException {
        List<String> rows = new ArrayList<>();
        JsonRows.forEach(
                file(name, json),
                FIELDS,
                List.of(),
                (origin, row) -> rows.add(row.toString().replace('"', '\'')));
        return rows;
    }

    private InputFile file(String name, String json) throws IOException {
        return new InputFile(name, Files.writeString(folder.resolve("upload"), json.replace('\'', '"')));
    }
}

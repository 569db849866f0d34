package dev.assay.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssayTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            shwo x                                   | 2 | did you mean 'show'?
            run spec.yaml --detahc                   | 2 | did you mean '--detach'?
            run                                      | 2 | SPEC.yaml
            run no-such.yaml                         | 2 | no-such.yaml does not exist
            run spec.yaml --detach --timeout 1s      | 2 | not both
            wait x --timeout soon                    | 2 | 'soon' is not a time
            import price pom.xml --name x            | 2 | did you mean 'prices'?
            import dataset pom.xml --name a/b        | 2 | name 'a/b' must start
            import dataset pom.xml --name x --symbol A | 2 | --symbol goes with prices
            resume x --budget 0                      | 2 | in quotes, '$30'
            resume x --budget 30usd                  | 2 | '30usd' is not a budget
            export x --format pdf                    | 2 | unknown format 'pdf'
            up --models pom.xml                      | 2 | pom.xml
            runs                                     | 1 | run ./assay up
            """)
    void anErrorIsOneLineAndOneDocumentAndMakesNoHome(String arguments, int exit, String cause) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Path home = folder.resolve("home");

        int status = Assay.execute(
                Path.of(""), Map.of("ASSAY_HOME", home.toString()), out, err, (arguments + " --json").split(" "));

        assertThat(status).isEqualTo(exit);
        assertThat(err.toString()).hasLineCount(1).startsWith("assay: ").contains(cause);
        JsonNode document = Json.read(out.toString(), JsonNode.class);
        assertThat(document.get("error").asText()).contains(cause);
        assertThat(document.get("exit").asInt()).isEqualTo(exit);
        assertThat(home).doesNotExist();
    }
}

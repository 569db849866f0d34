package dev.assay.cli.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.run.RunSpec;
import dev.assay.contracts.run.Subject;
import dev.assay.platform.config.ModelsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExamplesTest {
    private static final Path FOLDER = Path.of(System.getProperty("assay.root"), "examples");

    @Test
    void everySpecParsesNeedsNoModelAndHasItsSources() throws IOException {
        List<Examples.Example> examples = new Examples(FOLDER).all();

        assertThat(examples)
                .isNotEmpty()
                .allSatisfy(example ->
                        assertThat(RunSpec.parse(example.spec()).subjects()).allMatch(Subject::isBaseline));
        assertThat(examples)
                .flatMap(Examples.Example::sources)
                .isNotEmpty()
                .allSatisfy(source -> assertThat(source.files()).isNotEmpty());
    }

    @Test
    void theModelsFileParses() throws IOException {
        assertThat(ModelsFile.parse(Files.readString(FOLDER.resolve("models.yaml")), "models.yaml")
                        .models())
                .containsKey("gpt");
    }
}

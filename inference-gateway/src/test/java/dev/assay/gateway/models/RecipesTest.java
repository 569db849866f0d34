package dev.assay.gateway.models;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.inference.ModelsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The models files in docs/models.md. Nothing is called. */
class RecipesTest {
    @Test
    void eachRecipeIsValidAndHasAnAddress() throws IOException {
        List<ModelsFile> files = Pattern.compile("(?s)```yaml\n(models:.*?)```")
                .matcher(Files.readString(Path.of("../docs/models.md")))
                .results()
                .map(block -> ModelsFile.parse(block.group(1), "docs/models.md"))
                .toList();

        assertThat(files).isNotEmpty();
        for (ModelsFile file : files) {
            file.models().forEach((name, config) -> {
                Map<String, String> environment = new HashMap<>();
                config.environmentVariables().forEach(variable -> environment.put(variable, "value"));
                Model model = new Model(name, file, Path.of("."), environment);

                assertThat(model.endpoint().url().getHost()).as(name).isNotEmpty();
            });
        }
    }
}

package dev.assay.gateway.models;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.platform.config.ModelConfig;
import dev.assay.platform.config.ModelsFile;
import dev.assay.testkit.Repository;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The models files that Assay ships. Nothing is called. */
class RecipesTest {
    private static final String RECIPES = "examples/providers.yaml";

    /** As an API spells it. A paper's "GPT-4" is a citation, and no advice. */
    private static final Pattern MODEL_NAME = Pattern.compile(
            "(?<![\\w/-])(gpt-\\d|o\\d-|claude-\\w|deepseek-\\w|gemini-\\d|qwen[-\\d]|kimi-\\w|glm-\\d|text-embedding-)"
                    + "([\\w.:-]*\\w)?");

    @ParameterizedTest
    @ValueSource(strings = {RECIPES, "examples/models.yaml", "deploy/k8s/example/models.yaml"})
    void eachModelIsValidAndHasAnAddress(String path) throws IOException {
        ModelsFile file = read(path);

        assertThat(file.models()).isNotEmpty().allSatisfy((name, config) -> {
            Map<String, String> environment = new HashMap<>();
            config.environmentVariables().forEach(variable -> environment.put(variable, "value"));
            Model model = new Model(name, file, Path.of("."), environment);

            assertThat(model.endpoint().url().getHost()).as(name).isNotEmpty();
        });
    }

    @Test
    void noPageOrExampleNamesAModelThatTheRecipesLack() throws IOException {
        List<String> recommended =
                read(RECIPES).models().values().stream().map(ModelConfig::model).toList();
        List<String> seen = new ArrayList<>();

        for (String part : List.of("README.md", "docs", "examples", "deploy/k8s", "deploy/compose")) {
            for (Path page : textFilesIn(Repository.root().resolve(part))) {
                List<String> named = MODEL_NAME
                        .matcher(Files.readString(page))
                        .results()
                        .map(MatchResult::group)
                        .toList();
                assertThat(named).as("the models in %s", page).isSubsetOf(recommended);
                seen.addAll(named);
            }
        }
        assertThat(seen).hasSizeGreaterThan(5);
    }

    private static List<Path> textFilesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().matches(".*\\.(md|ya?ml|sh)"))
                    .toList();
        }
    }

    private static ModelsFile read(String path) throws IOException {
        return ModelsFile.parse(Files.readString(Repository.root().resolve(path)), path);
    }
}

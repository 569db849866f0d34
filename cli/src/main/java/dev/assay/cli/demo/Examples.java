package dev.assay.cli.demo;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Documents;
import dev.assay.contracts.source.SourceKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The examples in the CLI's jar. Each YAML file that names a suite is a spec. A source that it names comes from the
 * file or folder of that name beside it.
 */
record Examples(Path folder) {
    record Example(String spec, List<Source> sources) {}

    record Source(SourceKind kind, String name, List<Path> files) {}

    List<Example> all() throws IOException {
        List<Path> files;
        try (Stream<Path> entries = Files.list(folder)) {
            files = entries.sorted().toList();
        }
        List<Example> examples = new ArrayList<>();
        for (Path file : files) {
            if (file.toString().endsWith(".yaml")) {
                String text = Files.readString(file);
                JsonNode spec = Documents.parse(text, file.toString());
                if (spec.has("suite")) {
                    examples.add(new Example(text, sources(spec.path("generate"), files)));
                }
            }
        }
        return examples;
    }

    private static List<Source> sources(JsonNode generate, List<Path> files) {
        return Arrays.stream(SourceKind.values())
                .filter(kind -> generate.has(kind.word()))
                .map(kind -> {
                    String name = generate.get(kind.word()).asText();
                    return new Source(
                            kind,
                            name,
                            files.stream()
                                    .filter(file -> stem(file).equals(name))
                                    .toList());
                })
                .toList();
    }

    private static String stem(Path file) {
        return file.getFileName().toString().replaceFirst("\\.[^.]*$", "");
    }
}

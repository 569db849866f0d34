package dev.assay.gateway.models;

import dev.assay.contracts.BadInput;
import dev.assay.platform.config.ModelsFile;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The models of the operator's file, which is read once. */
@Singleton
public class Models {
    private final List<Model> all;

    Models(@ConfigProperty(name = "assay.models.file") Optional<String> file) {
        all = file.map(name -> read(Path.of(name).toAbsolutePath())).orElse(List.of());
    }

    public List<Model> all() {
        return all;
    }

    /** Says that there is no such model, and which name is nearest. */
    public String unknown(String name) {
        List<String> names = all.stream().map(Model::name).toList();
        return String.valueOf(BadInput.unknown("model", name, names).getMessage());
    }

    private static List<Model> read(Path path) {
        try {
            ModelsFile file = ModelsFile.parse(Files.readString(path), path.toString());
            return file.models().keySet().stream()
                    .map(name -> new Model(name, file, path.resolveSibling(""), System.getenv()))
                    .toList();
        } catch (IOException e) {
            throw new BadInput("the models file " + path + " can't be read as UTF-8 text", e);
        }
    }
}

package dev.assay.cli.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserFilesTest {

    @Test
    void aDownloadedFolderGivesItsDataAndNothingElse(@TempDir Path folder) throws IOException {
        for (String name : List.of(
                "en/b.jsonl", "cn/a.jsonl", "licences.csv", "README.md", "LICENSE", "static/logo.png", ".git/config")) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), "x");
        }

        assertThat(UserFiles.expandDeeply(folder).stream()
                        .map(file -> folder.relativize(file).toString()))
                .containsExactly("cn/a.jsonl", "en/b.jsonl", "licences.csv");
        assertThatThrownBy(() -> UserFiles.expandDeeply(folder.resolve("static")))
                .hasMessageEndingWith("holds no data files");
    }
}

package dev.assay.cli.stack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import dev.assay.servers.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuitesFolderTest {
    @TempDir
    Path folder;

    @Test
    void onlyAChangeToAJarChangesTheFingerprint() throws IOException {
        SuitesFolder suites = SuitesFolder.of(new Home(folder), HomeSettings.NONE);
        Files.writeString(folder.resolve("suites/notes.txt"), "mine");
        assertThat(suites.fingerprint()).isEmpty();

        Path jar = Files.writeString(folder.resolve("suites/a.jar"), "first");
        String first = suites.fingerprint();
        assertThat(suites.fingerprint()).isNotEmpty().isEqualTo(first);

        Files.writeString(jar, "the second");
        assertThat(suites.fingerprint()).isNotEqualTo(first);
    }

    @Test
    void aFolderThatIsNamedMustExist() throws IOException {
        Path named = folder.resolve("ours");
        HomeSettings settings =
                HomeSettings.NONE.updated(new Settings(Map.of(SuitesFolder.VARIABLE, named.toString())), List.of());

        assertThatThrownBy(() -> SuitesFolder.of(new Home(folder), settings))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll(named.toString(), "--forget ASSAY_SUITES_FOLDER");
        Files.createDirectory(named);
        assertThat(SuitesFolder.of(new Home(folder), settings).path()).isEqualTo(named);
    }
}

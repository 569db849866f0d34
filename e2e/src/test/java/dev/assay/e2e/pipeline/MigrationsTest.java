package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.contentOf;

import dev.assay.testkit.Installation;
import dev.assay.testkit.Repository;
import dev.assay.testkit.ServiceProcess;
import dev.assay.testkit.TestServers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Replicas start together, and the last release keeps working on this release's schema. */
class MigrationsTest {
    /** What would break a replica that still reads and writes the old columns. */
    private static final Pattern BREAKING = Pattern.compile("""
            ^(drop\\ (?!index)|truncate\\ )
            |^alter\\ .*\\ rename\\b
            |^alter\\ table\\ .*\\ drop\\ (?!constraint|not\\ null)
            |^alter\\ table\\ .*\\ alter\\ (column\\ )?\\S+\\ ((set\\ data\\ )?type\\ |set\\ not\\ null)
            |^alter\\ table\\ .*\\ add\\ (?!constraint|check)(?![^,]*\\b(default|generated)\\b)[^,]*\\bnot\\ null""", Pattern.COMMENTS);

    /** Stands before a statement that removes what the last release had already stopped using. */
    private static final String WAIVER = "-- Unused since release ";

    /** Begins a migration that needs the last release stopped, for which the changelog must give the steps. */
    private static final String NOT_ROLLING = "-- Not a rolling upgrade:";

    @Test
    void noMigrationBreaksTheLastRelease() throws IOException {
        List<Path> migrations;
        try (Stream<Path> files = Files.find(
                Repository.root(),
                8,
                (file, attributes) -> file.toString().matches(".*/src/main/resources/db/.*\\.sql"))) {
            migrations = files.filter(file ->
                            !Repository.root().relativize(file).toString().contains("target/"))
                    .toList();
        }

        boolean announced =
                Files.readString(Repository.root().resolve("CHANGELOG.md")).contains("not a rolling upgrade");
        assertThat(migrations)
                .hasSizeGreaterThan(20)
                .filteredOn(file -> !(announced && contentOf(file.toFile()).startsWith(NOT_ROLLING)))
                .allSatisfy(file -> assertThat(breaking(Files.readString(file)))
                        .as(file.toString())
                        .isEmpty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            drop table run                                                  | true
            TRUNCATE trial                                                  | true
            alter table run drop column name                                | true
            alter table run add a text, drop name                           | true
            alter table run rename name to title                            | true
            alter table run rename to runs                                  | true
            alter table run alter number type text                          | true
            alter table run alter column cause set not null                 | true
            alter table run alter closed drop default                       | true
            alter table run add column owner text not null                  | true
            alter table run add a int default 0, add b text not null        | true
            alter table run add column owner text not null default ''       | false
            alter table run add column type text                            | false
            alter table run alter name drop not null                        | false
            drop index run_name_number_idx                                  | false
            create table rename (drop_rate real not null)                   | false
            """)
    void theGuardKnowsWhatBreaks(String statement, boolean breaks) {
        assertThat(breaking("-- Don't; drop nothing.\nselect 1;\n" + statement + ";"))
                .hasSize(breaks ? 1 : 0);
        assertThat(breaking(WAIVER + "0.2.\n" + statement + ";")).isEmpty();
    }

    @Test
    @Tag("slow")
    void replicasMigrateTogetherAndAnOldOneStartsOnANewerSchema() {
        Installation installation = TestServers.shared().newInstallation();
        Tables tables = new Tables(installation);
        List<ServiceProcess> replicas = Stream.generate(
                        () -> ServiceProcess.launch("scoring-service", installation.environment()))
                .limit(2)
                .toList();
        try {
            replicas.forEach(ServiceProcess::awaitReady);
        } finally {
            replicas.forEach(ServiceProcess::kill);
        }
        assertThat(tables.texts(
                        "select version from scoring.flyway_schema_history where version is not null and success"))
                .isNotEmpty()
                .doesNotHaveDuplicates();

        tables.execute("""
                alter table scoring.run add column newer text;
                insert into scoring.flyway_schema_history
                    (installed_rank, version, description, type, script, checksum, installed_by, execution_time, success)
                values (1000, '9999', 'later', 'SQL', 'V9999__later.sql', 1, 'assay', 1, true),
                       (1001, '2026.12.25.2.1', 'between', 'SQL', 'V2026.12.25.2.1__between.sql', 1, 'assay', 1, true)""");
        assertThatCode(() -> ServiceProcess.start("scoring-service", installation.environment())
                        .kill())
                .doesNotThrowAnyException();
    }

    private static List<String> breaking(String script) {
        return Stream.of(script.replace(WAIVER, "waived --")
                        .replaceAll("--.*", "")
                        .split(";"))
                .map(statement -> statement.strip().replaceAll("\\s+", " ").toLowerCase(Locale.ROOT))
                .filter(statement -> BREAKING.matcher(statement).find())
                .toList();
    }
}

package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.contracts.Json;
import dev.assay.contracts.Page;
import dev.assay.contracts.deletion.Copy;
import dev.assay.contracts.deletion.DeletedSource;
import dev.assay.contracts.inference.Conversation;
import dev.assay.contracts.run.RunResult;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.contracts.source.SourceKind;
import dev.assay.e2e.local.Shell;
import dev.assay.e2e.provider.FakeMemory;
import dev.assay.e2e.provider.Fault;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Taking imported data out of Assay again. */
class SourceDeletionTest {
    private final Stack stack = Stack.shared();
    private final Api api = stack.api;
    private final Tables tables = stack.tables();

    @TempDir
    Path folder;

    @Test
    void thePrintedCommandsLeaveNoCopyInPostgresOrRedis() throws IOException {
        String marker = "account-7731-of-a-client";
        Stack.Model model = stack.newModel();
        model.fake().replies(request -> "You asked: " + request.prompt());
        api.importTexts(
                "datasets",
                "private",
                Map.of("a.csv", "input,target,question_group\nAbout %1$s?,%1$s,%1$s".formatted(marker)));
        String spec = "{name: private, suite: custom, subjects: [" + model.name() + "], %s}";
        RunResult first = api.run(spec.formatted("generate: {dataset: private}, cache: true"));
        String frozen = api.run(spec.formatted("corpus: private")).run();
        String rescored =
                api.succeeded(api.command(frozen, "rescore", "").run()).run();
        api.command(frozen, "approve", "");
        Api.body(api.post(
                "schedules",
                "{name: private, cron: '0 0 1 1 *', spec: %s}".formatted(spec.formatted("corpus: private"))));
        assertThat(tables.holding(marker)).contains("run.dataset_rows", "run.trial_page", "run.block");
        assertRedisHolds(marker, 2);
        Shell assay = stack.assay(folder);
        assertThat(assay.run("source", "list").out()).containsPattern("dataset +private +1 .* 1 row");

        String said = assay.run("source", "delete", "dataset", "private").out();

        assertThat(tables.holding(marker)).doesNotContain("run.dataset_rows");
        assertThat(said).contains("Deleted dataset 'private', version 1.", "reply cache", "topics", "backups");
        List<String> commands = said.lines()
                .filter(line -> line.startsWith("  ./assay "))
                .map(line -> line.substring("  ./assay ".length()))
                .toList();
        assertThat(commands)
                .containsExactly(
                        "schedule remove private",
                        "delete " + rescored,
                        "delete " + frozen + " --force",
                        "delete " + first.run(),
                        "corpus delete " + first.corpus());
        for (String command : commands) {
            Shell.Result result = assay.run(command.split(" "));
            assertThat(result.exit()).as(result.err()).isZero();
        }
        await().atMost(Api.PATIENCE).ignoreExceptions().untilAsserted(() -> {
            assertThat(tables.holding(marker)).isEmpty();
            assertRedisHolds(marker, 0);
        });
        assertThat(assay.run("source", "copies", "dataset", "private").out()).contains("No corpus or run");
        assay.run("source", "delete", "dataset", "private").assertRefused(2, "dataset 'private' was deleted");
    }

    @ParameterizedTest
    @EnumSource
    void aVersionGoesWithAllItsRowsAndItsNumberIsNotGivenAgain(SourceKind kind) {
        String path = kind.path() + "/erased";
        add(kind, "ERASEA");
        add(kind, "ERASEB");
        String id = tables.texts(
                        "select id from %s.source_versions where kind = '%s' and name = 'erased' and version = 2"
                                .formatted(kind.owner().shortName(), kind.word()))
                .get(0);
        assertThat(tablesWithRows(kind, id)).isNotEmpty();
        assertThat(Api.refusal(api.delete(path + "?version="), 400)).contains("no query to delete them all");
        assertThat(Api.refusal(api.delete(path + "?verison=2"), 400)).contains("no query to delete them all");
        assertThat(Api.refusal(api.delete(path + "?version=3"), 404)).contains("has no version 3");

        DeletedSource deleted = delete(path + "?version=2");

        assertThat(deleted.versions()).containsExactly(2);
        assertThat(deleted.latest()).isEqualTo(1);
        assertThat(tablesWithRows(kind, id)).isEmpty();
        assertThat(Api.refusal(api.delete(path + "?version=2"), 404)).contains("version 2 of", "was deleted");
        assertThat(add(kind, "ERASEC")).isEqualTo(3);
        assertThat(Json.read(Api.body(api.get("sources")), new TypeReference<Page<SourceInfo>>() {})
                        .items())
                .filteredOn(source -> source.kind() == kind && source.name().equals("erased"))
                .extracting(SourceInfo::version)
                .containsExactly(1, 3);
        assertThat(delete(path).versions()).containsExactly(1, 3);
        assertThat(add(kind, "ERASED")).isEqualTo(4);
    }

    @Test
    void onlyWhatWasMadeFromTheDeletedVersionIsNamedAndWhatNeedsItIsRefused() {
        String spec = "{name: twice, suite: custom, generate: {dataset: twice}, subjects: [baseline/oracle]}";
        api.importTexts("datasets", "twice", Map.of("a.csv", "input,target\nThe first of twice?,1"));
        RunResult old = api.run(spec);
        api.importTexts("datasets", "twice", Map.of("a.csv", "input,target\nThe second of twice?,2"));
        api.run(spec);
        Api.body(api.post("schedules", "{name: twice, cron: '0 0 1 1 *', spec: " + spec + "}"));

        assertThat(delete("datasets/twice?version=1").copies())
                .flatExtracting(Copy::commands)
                .containsExactly("./assay delete " + old.run(), "./assay corpus delete " + old.corpus());

        delete("datasets/twice");
        assertThat(Api.refusal(api.post("runs", spec), 400)).contains("dataset 'twice' was deleted");
        assertThat(Api.refusal(api.post("schedules/twice/ticks", ""), 400)).contains("dataset 'twice' was deleted");
    }

    @Test
    void aCancelledRunLeavesNoHistoryInAnAgent() {
        Stack.Memory agent = stack.newMemory(FakeMemory.Api.AGENT);
        agent.fake().fails(Conversation.Action.WRITE, 2, Fault.BAD_KEY);
        String run = api.settled(api.submit(
                        "{suite: finperma, generate: {seed: 7, personas: 1}, subjects: [%s]}".formatted(agent.name())))
                .run();
        assertThat(agent.fake().remembered()).hasSize(1);

        api.command(run, "cancel", "");

        await().atMost(Api.PATIENCE).until(() -> agent.fake().remembered().isEmpty());
    }

    private int add(SourceKind kind, String symbol) {
        String file = switch (kind) {
            case PRICES -> "symbol,date,close\n%s,2024-01-02,5";
            case ACTIONS -> "symbol,ex_date,type,value\n%s,2024-01-02,split,2";
            case NEWS -> "time,symbols,title\n2024-01-02T15:00:00Z,%s,A merger";
            case CHOICES -> "investor,date,asset\np1,2024-01-02,%s";
            case TRADES -> "investor,type,asset,quantity,price,datetime\np1,buy,%s,1,5,2024-01-02 10:00";
            case EVENTS -> "date,category,valence,severity,title\n2024-01-02,macro,-1,4,%s falls";
            case DATASET -> "input,target\nWhat is %s?,1";
        };
        return Json.read(
                        Api.body(api.upload(kind.path() + "/erased", Map.of("a.csv", file.formatted(symbol)))),
                        SourceInfo.class)
                .version();
    }

    private DeletedSource delete(String path) {
        return Json.read(Api.body(api.delete(path)), DeletedSource.class);
    }

    /** Whichever tables there are, so that one that an importer gains can't be forgotten. A feed's have its own ids. */
    private List<String> tablesWithRows(SourceKind kind, String id) {
        return tables.texts("""
                select table_schema || '.' || table_name from information_schema.columns
                where table_schema = '%s' and column_name = 'source' and table_name not like 'feed%%'""".formatted(kind.owner().shortName())).stream()
                .filter(table -> tables.any(table + " where source = " + id))
                .toList();
    }

    private void assertRedisHolds(String text, int times) throws IOException {
        stack.installation.tellRedis(("EVAL \"local n = 0; for _, key in ipairs(redis.call('KEYS', '*')) do"
                        + " local value = redis.pcall('GET', key);"
                        + " if type(value) == 'string' and string.find(value, '%s', 1, true) then n = n + 1 end end;"
                        + " return redis.status_reply(n == %d and 'OK' or n .. ' values hold it')\" 0")
                .formatted(text, times));
    }
}

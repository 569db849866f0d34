package dev.assay.cli.operations;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.cli.api.Api;
import dev.assay.cli.api.Response;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.Page;
import dev.assay.contracts.Urls;
import dev.assay.contracts.status.DeadLetterInfo;
import dev.assay.reports.Table;
import dev.assay.reports.Text;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "dead-letters",
        header = "List, show, replay and discard the records that no service could handle.",
        synopsisSubcommandLabel = "COMMAND")
public final class DeadLettersCommand {
    private static final int WIDTH = 160;

    private final Terminal terminal;
    private final Api api;

    public DeadLettersCommand(Terminal terminal, Api api) {
        this.terminal = terminal;
        this.api = api;
    }

    /** Some letters, or all. */
    static final class Choice {
        @Parameters(paramLabel = "LETTER", description = "Ids, as the list gives them.")
        private List<String> ids = new ArrayList<>();

        @Option(names = "--all", description = "Every letter that is waiting.")
        private boolean all;
    }

    private interface Action {
        Response on(String path) throws IOException;
    }

    @Command(name = "list", header = "List dead letters, oldest first.")
    int list(
            @Option(names = "--after", paramLabel = "NEXT", description = "Go on from where an earlier listing ended.")
                    @Nullable
                    String after)
            throws IOException {
        Page<DeadLetterInfo> page = page(after);
        Table table = new Table("letter", "topic", "sent", "cause");
        page.items()
                .forEach(
                        letter -> table.row(letter.id(), letter.topic(), Text.minute(letter.sentAt()), letter.cause()));
        terminal.result(Json.write(page), () -> page.items().isEmpty() ? "No dead letters." : table.text(WIDTH));
        if (page.next() != null && !terminal.wantsJson()) {
            terminal.status("There are more: ./assay dead-letters list --after " + page.next());
        }
        return Exit.DONE;
    }

    @Command(name = "show", header = "Show a dead letter with its record.")
    int show(@Parameters(paramLabel = "LETTER", description = "An id, as the list gives it.") String id)
            throws IOException {
        Response response = api.get(path(id));
        DeadLetterInfo letter = response.as(DeadLetterInfo.class);
        terminal.result(
                response.body(),
                () -> "%s, partition %d, offset %d, key %s\n%s\n\n%s"
                        .formatted(
                                letter.topic(),
                                letter.partition(),
                                letter.offset(),
                                letter.key(),
                                letter.cause(),
                                letter.value()));
        return Exit.DONE;
    }

    @Command(name = "replay", header = "Send records to their topics again. One that fails again is a new letter.")
    int replay(@Mixin Choice choice) throws IOException {
        return each(
                choice, "replayed", path -> api.post(path + "/replay", "application/json", BodyPublishers.noBody()));
    }

    @Command(name = "discard", header = "Drop dead letters for good.")
    int discard(@Mixin Choice choice) throws IOException {
        return each(choice, "discarded", api::delete);
    }

    /** One that is refused holds up no other. */
    private int each(Choice choice, String done, Action action) throws IOException {
        if (choice.all != choice.ids.isEmpty()) {
            throw new BadInput("give the ids of letters, or --all");
        }
        List<String> ids = new ArrayList<>();
        List<String> refusals = new ArrayList<>();
        for (String id : choice.all ? allIds() : choice.ids) {
            try {
                ids.add(action.on(path(id)).as(DeadLetterInfo.class).id());
            } catch (BadInput refusal) {
                refusals.add(String.valueOf(refusal.getMessage()));
            }
        }
        terminal.result(
                Json.write(Map.of(done, ids, "refused", refusals)),
                () -> "Dead letters " + done + ": " + Text.count(ids.size()));
        return refusals.isEmpty() ? Exit.DONE : terminal.fail(Exit.BAD_INPUT, String.join("; ", refusals));
    }

    /** All are listed first, or a record that fails again would be replayed for ever. */
    private List<String> allIds() throws IOException {
        List<String> ids = new ArrayList<>();
        String after = null;
        do {
            Page<DeadLetterInfo> page = page(after);
            page.items().forEach(letter -> ids.add(letter.id()));
            after = page.next();
        } while (after != null);
        return ids;
    }

    private Page<DeadLetterInfo> page(@Nullable String after) throws IOException {
        return api.get("dead-letters" + (after == null ? "" : "?after=" + Urls.encode(after)))
                .as(new TypeReference<Page<DeadLetterInfo>>() {});
    }

    private static String path(String id) {
        if (!id.matches("\\w+")) {
            throw new BadInput("LETTER must be an id from ./assay dead-letters list, not '" + id + "'");
        }
        return "dead-letters/" + id;
    }
}

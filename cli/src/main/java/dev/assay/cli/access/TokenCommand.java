package dev.assay.cli.access;

import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.cli.io.UserFiles;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.access.Role;
import dev.assay.platform.config.TokensFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "token",
        header = "Make an API token.",
        description = "Prints the token, which is kept nowhere. The tokens file needs only its hash.")
public final class TokenCommand implements Callable<Integer> {
    private static final Pattern LIST_ITEM = Pattern.compile("(?m)^( *)- ");

    private final Terminal terminal;

    @Parameters(paramLabel = "NAME", description = "Whose it is; the audit record shows this.")
    private String name = "";

    @Option(names = "--role", paramLabel = "ROLE", description = "viewer (the default), runner or admin.")
    private String role = Role.VIEWER.word();

    @Option(names = "--file", paramLabel = "FILE", description = "Add its entry to this tokens file, or start one.")
    private @Nullable Path file;

    public TokenCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        List<String> roles = Arrays.stream(Role.values()).map(Role::word).toList();
        if (!roles.contains(role)) {
            throw BadInput.unknown("role", role, roles);
        }
        String token = TokensFile.newToken();
        TokensFile.Entry entry =
                new TokensFile.Entry(name, Role.valueOf(role.toUpperCase(Locale.ROOT)), null, Ids.sha256(token));
        String line = "- {name: \"%s\", role: %s, sha256: \"%s\"}".formatted(name, role, entry.sha256());
        if (file == null) {
            terminal.status("Add this under `tokens:` in the file that ASSAY_AUTH_TOKENS_FILE names:");
            terminal.status(line);
        } else {
            append(file, line);
            terminal.status("Added " + entry + " to " + file + ". The token is shown only now.");
        }
        terminal.result(
                Json.write(Json.object()
                        .put("name", name)
                        .put("role", role)
                        .put("token", token)
                        .put("sha256", entry.sha256())),
                () -> token);
        return Exit.DONE;
    }

    /** Appends rather than rewrites, so that the operator's comments and order stay. */
    private static void append(Path file, String line) throws IOException {
        String old = Files.exists(file) ? UserFiles.read(file) : "";
        Matcher item = LIST_ITEM.matcher(old);
        String more = (old.isEmpty() || old.endsWith("\n") ? "" : "\n")
                + (old.isBlank() ? "tokens:\n" : "")
                + (item.find() ? item.group(1) : "  ")
                + line
                + "\n";
        try {
            TokensFile.parse(old + more, file.toString());
        } catch (BadInput e) {
            throw new BadInput("cannot add a line to the list in " + e.getMessage(), e);
        }
        Files.writeString(file, more, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
}

package dev.assay.cli.access;

import dev.assay.cli.api.Api;
import dev.assay.cli.api.Response;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.access.Identity;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(name = "whoami", header = "Show the name and role that ASSAY_TOKEN gives.")
public final class WhoAmICommand implements Callable<Integer> {
    private final Terminal terminal;
    private final Api api;

    public WhoAmICommand(Terminal terminal, Api api) {
        this.terminal = terminal;
        this.api = api;
    }

    @Override
    public Integer call() throws IOException {
        Response response = api.get("me");
        Identity me = response.as(Identity.class);
        terminal.result(response.body(), () -> me.name() + " (" + me.role().word() + ")");
        return Exit.DONE;
    }
}

package dev.assay.cli.runs;

import dev.assay.cli.api.Response;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.run.RunResult;
import dev.assay.reports.Report;
import java.io.IOException;

/** A run at one moment, with the document that the server gave for it. */
public record Snapshot(RunResult result, String document) {
    public static Snapshot of(Response response) throws IOException {
        return new Snapshot(response.as(RunResult.class), response.body());
    }

    void print(Terminal terminal) throws IOException {
        terminal.result(document, () -> Report.of(result).text());
    }

    public String id() {
        return result.run();
    }

    public String asApproved() {
        return "Run " + id() + " is now " + result.name() + "@approved.";
    }
}

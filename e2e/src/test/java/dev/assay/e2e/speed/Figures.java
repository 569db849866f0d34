package dev.assay.e2e.speed;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import java.io.PrintStream;
import java.util.Locale;

/** What has been measured. Each figure is printed as it comes, since a whole sitting is long. */
final class Figures {
    private final ObjectNode all = Json.object();
    private final PrintStream lines;

    Figures(PrintStream lines) {
        this.lines = lines;
    }

    void note(String name, double value) {
        all.put(name, value);
        lines.printf(Locale.ROOT, "%-64s %10.3f%n", name, value);
    }

    String json() {
        return Json.write(all);
    }
}

package dev.assay.cli.corpus;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.corpus.AuditSection;
import dev.assay.contracts.corpus.CorpusAudit;
import dev.assay.reports.Table;
import dev.assay.reports.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An audit, for people. */
final class AuditText {
    private static final int WIDTH = 100;
    private static final int LONGEST_NAME = 40;
    private static final String INDENT = "  ";

    private AuditText() {}

    /** The reference is what the user called the corpus. */
    static String of(CorpusAudit audit, String reference) {
        List<String> parts = new ArrayList<>(List.of("Corpus " + audit.corpus()));
        audit.sections().forEach(section -> parts.add(section(section)));
        String example = audit.example();
        if (example != null) {
            parts.add("To trace an item's gold: ./assay corpus audit " + reference + " --item " + forShell(example));
        }
        return String.join("\n\n", parts);
    }

    private static String section(AuditSection section) {
        int width = WIDTH - INDENT.length();
        Table table = new Table(IntStream.range(0, section.columns().size())
                .mapToObj(column -> (holdsFigures(section, column) ? ">" : "")
                        + section.columns().get(column))
                .toArray(String[]::new));
        section.rows()
                .forEach(row -> table.row(row.stream().map(AuditText::cell).toArray(String[]::new)));
        Stream<String> notes = section.notes().stream().flatMap(note -> Text.wrap(Text.line(note), width).stream());
        return Text.line(section.title())
                + Stream.concat(
                                table.text(holdsProse(section) ? width : Integer.MAX_VALUE)
                                        .lines(),
                                notes)
                        .map(line -> "\n" + INDENT + line)
                        .collect(Collectors.joining());
    }

    /** A table of names and figures may be wide, since a name that is wrapped can't be read or copied. */
    private static boolean holdsProse(AuditSection section) {
        return section.rows().stream()
                .flatMap(List::stream)
                .anyMatch(cell -> cell.asText().length() > LONGEST_NAME);
    }

    private static boolean holdsFigures(AuditSection section, int column) {
        return section.rows().stream().map(row -> row.get(column)).allMatch(cell -> cell.isNumber() || cell.isNull());
    }

    private static String cell(JsonNode value) {
        if (value.isNumber()) {
            return value.isIntegralNumber()
                    ? Text.count(value.asLong())
                    : String.format(Locale.ROOT, "%.4f", value.asDouble());
        }
        return value.isNull() ? "-" : value.asText();
    }

    private static String forShell(String word) {
        return word.matches("[\\p{L}\\p{N}][\\p{L}\\p{N}._/:@-]*") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}

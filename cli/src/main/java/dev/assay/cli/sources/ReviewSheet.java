package dev.assay.cli.sources;

import de.siegmar.fastcsv.writer.CsvWriter;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.source.ReviewRow;
import dev.assay.reports.Text;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The CSV file that a reviewer fills in. */
record ReviewSheet(Path file) {
    ReviewSheet {
        if (Files.exists(file)) {
            throw new BadInput(file + " exists, and may hold a reviewer's marks; name a new file");
        }
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new BadInput("cannot write " + file + ": its folder is missing or not writable");
        }
    }

    /** Gives what it did, as a sentence. */
    String write(List<ReviewRow> rows) throws IOException {
        if (rows.isEmpty()) {
            return "No row awaits review, so no sheet was written.";
        }
        List<String> earlier = rows.get(0).marks().isEmpty() ? List.of() : List.of("first", "second");
        try (Writer out = Files.newBufferedWriter(file, StandardOpenOption.CREATE_NEW);
                CsvWriter csv = CsvWriter.builder().build(out)) {
            // Without the mark, Excel reads the file in the system's encoding.
            out.write('\uFEFF');
            csv.writeRecord(cells(
                    List.of("id", "input", "target"),
                    earlier,
                    List.of("mark", "fixed_input", "fixed_target", "note", "key")));
            rows.forEach(row -> csv.writeRecord(cells(
                    List.of(row.id(), row.input(), row.target()), row.marks(), List.of("", "", "", "", row.key()))));
        }
        return "Wrote %s with %s %s to accept, fix or reject."
                .formatted(file, Text.count(rows.size()), rows.size() == 1 ? "row" : "rows");
    }

    private static List<String> cells(List<String> shown, List<String> earlier, List<String> own) {
        return Stream.of(shown, earlier, own)
                .map(List::stream)
                .flatMap(Function.identity())
                .map(Text::csvCell)
                .toList();
    }
}

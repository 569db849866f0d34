package dev.assay.cli.backup;

import dev.assay.contracts.Json;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * What a backup holds. It is the file's last entry, after one for each table's rows in PostgreSQL's COPY format.
 *
 * @param migrations those that had been applied, as {@code schema/version}
 * @param tables in an order in which none refers to a later one
 * @param sequences the last value of each that has been used
 */
record Contents(int format, Instant madeAt, List<String> migrations, List<Saved> tables, Map<String, Long> sequences) {
    static final int FORMAT = 1;
    static final String ENTRY = "assay-backup.json";

    /** {@code name} is {@code schema.table}. */
    record Saved(String name, List<String> columns, long rows) {}

    /** As JSON. */
    String summary(Path file) {
        return Json.write(Json.object()
                .put("file", file.toString())
                .put("madeAt", madeAt.toString())
                .put("rows", rows()));
    }

    long rows() {
        return tables.stream().mapToLong(Saved::rows).sum();
    }
}

package dev.assay.run.datasets;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.source.DatasetRow;
import dev.assay.platform.tables.Field;
import dev.assay.platform.tables.InputFile;
import dev.assay.platform.tables.JsonRows;
import dev.assay.platform.tables.Origin;
import dev.assay.platform.tables.ParquetFile;
import dev.assay.platform.tables.TableFile;
import dev.assay.run.datasets.preparation.Row;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Reads the rows of a dataset from JSONL, JSON lists, Parquet and tables, and numbers them across its files. */
public final class DatasetFiles {
    private static final Field ID = Field.optional("id");

    /** These tell a table's header from a title above it, and rows in JSON from an object around them. */
    private static final List<String> USUAL = List.of(
            "input target question answer prompt label query response output expected reference 问题 答案".split(" "));

    private final Consumer<Row> rows;
    private final Field[] headers;
    private long count;

    private DatasetFiles(List<String> named, Consumer<Row> rows) {
        Stream<String> others =
                named.stream().filter(name -> USUAL.stream().noneMatch(usual -> DatasetRow.isSameColumn(usual, name)));
        this.headers = Stream.concat(
                        Stream.of(ID), Stream.concat(USUAL.stream(), others).map(Field::optional))
                .distinct()
                .toArray(Field[]::new);
        this.rows = rows;
    }

    /** {@code named} are the columns that the user has said are there. */
    public static void read(List<InputFile> files, List<String> named, Consumer<Row> rows) {
        files.forEach(new DatasetFiles(named, rows)::readFile);
    }

    private void readFile(InputFile file) {
        long before = count;
        if (ParquetFile.is(file)) {
            ParquetFile.forEach(file, this::add);
        } else if (file.isJson()) {
            // An object around the rows often has an id of its own.
            JsonRows.forEach(
                    file, Stream.of(headers).filter(field -> !field.equals(ID)).toList(), List.of(), this::add);
        } else {
            TableFile.openAsShown(file, headers).forEachAsText(ID, header -> header, (row, cells) -> {
                ObjectNode fields = Json.object();
                cells.forEach(fields::put);
                add(row.origin(), fields);
            });
        }
        if (count == before) {
            throw file.refuse("the file holds no rows");
        }
    }

    private void add(Origin origin, ObjectNode fields) {
        Row row = new Row(origin, ++count, fields);
        if (row.id().isContainerNode()) {
            throw origin.refuse("the id must be text or a number, not "
                    + Origin.quote(row.id().toString()));
        }
        rows.accept(row);
    }
}

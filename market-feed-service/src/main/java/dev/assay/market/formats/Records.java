package dev.assay.market.formats;

import dev.assay.platform.tables.Field;
import dev.assay.platform.tables.InputFile;
import dev.assay.platform.tables.JsonFile;
import dev.assay.platform.tables.TableFile;
import dev.assay.platform.tables.Values;
import java.util.function.Consumer;

/** Reads flat records from a table, from JSONL or from a list in JSON. */
final class Records {
    private Records() {}

    static void forEach(InputFile file, Consumer<Values> reader, Field... fields) {
        if (!file.isJson()) {
            TableFile.open(file, fields).forEach(reader::accept);
            return;
        }
        JsonFile.forEach(file, json -> {
            Runnable one = () -> reader.accept(Values.flattened(json.origin(), json.object("an object for each row")));
            if (json.isList()) {
                json.eachElement("a list of rows", one);
            } else {
                one.run();
            }
        });
    }
}

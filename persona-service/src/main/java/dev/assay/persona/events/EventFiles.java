package dev.assay.persona.events;

import dev.assay.contracts.source.Event;
import dev.assay.platform.tables.Field;
import dev.assay.platform.tables.InputFile;
import dev.assay.platform.tables.JsonFile;
import dev.assay.platform.tables.Origin;
import dev.assay.platform.tables.Records;
import dev.assay.platform.tables.Values;
import dev.assay.platform.tables.YamlFile;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Finds the events in tables, JSON, JSONL and YAML. */
final class EventFiles {
    /** Each investor's timeline is drawn from the whole catalogue, which is therefore held in memory. */
    private static final int MOST_EVENTS = 5_000;

    private static final String LIST = "events";
    private static final String WRAPPER = "an object with a list of events under 'events'";
    private static final String EVENT = "an event as an object";

    record ReadEvent(Origin origin, Event event) {}

    private final Consumer<ReadEvent> events;
    private int count;

    private EventFiles(Consumer<ReadEvent> events) {
        this.events = events;
    }

    static void read(List<InputFile> files, Consumer<ReadEvent> events) {
        files.forEach(new EventFiles(events)::readFile);
    }

    private void readFile(InputFile file) {
        int before = count;
        if (file.isYaml()) {
            YamlFile.forEach(file, LIST, (origin, event) -> add(Values.flattened(origin, event)));
        } else if (file.isJson() && isWrapped(file)) {
            readWrapped(file);
        } else {
            for (InputFile sheet : file.sheets(EventFields.all())) {
                Records.forEach(sheet, List.of(), this::add, EventFields.all());
            }
        }
        if (count == before) {
            throw file.refuse("the file holds no events");
        }
    }

    /** Unlike a wrapper of another name, several of these may follow each other. */
    private void readWrapped(InputFile file) {
        JsonFile.forEach(
                file,
                json -> json.eachKey(WRAPPER, key -> {
                    if (Field.snakeCase(key).equals(LIST)) {
                        json.eachElement(
                                "a list of events", () -> add(Values.flattened(json.origin(), json.object(EVENT))));
                    } else {
                        json.skip();
                    }
                }));
    }

    /** Refuses a mixture, in which the loose events would go unread. */
    private static boolean isWrapped(InputFile file) {
        Set<Boolean> forms = new HashSet<>();
        JsonFile.forEach(file, json -> {
            Origin start = json.origin();
            Set<String> keys = new HashSet<>();
            if (json.isList()) {
                json.skip();
            } else {
                json.eachKey(EVENT, key -> {
                    keys.add(Field.snakeCase(key));
                    json.skip();
                });
            }
            if (forms.add(keys.contains(LIST)) && forms.size() > 1) {
                throw start.refuse("the file mixes loose events with " + WRAPPER + "; keep to one form");
            }
        });
        return forms.contains(true);
    }

    private void add(Values row) {
        if (++count > MOST_EVENTS) {
            throw row.origin().refuse("a catalogue holds at most " + MOST_EVENTS + " events");
        }
        events.accept(new ReadEvent(row.origin(), EventFields.read(row)));
    }
}

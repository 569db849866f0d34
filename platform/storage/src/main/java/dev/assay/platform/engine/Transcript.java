package dev.assay.platform.engine;

import dev.assay.contracts.inference.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What has been said in a task of many rounds. It only grows, so a round costs the same however many came before. */
public final class Transcript {
    private final Supplier<List<Message>> stored;
    private final List<Message> added = new ArrayList<>();

    public Transcript() {
        this(List::of);
    }

    Transcript(Supplier<List<Message>> stored) {
        this.stored = stored;
    }

    public void append(List<Message> messages) {
        added.addAll(messages);
    }

    /** Gives all of it and forgets it, so it is for the task's end. */
    public List<Message> take() {
        List<Message> all = Stream.concat(stored.get().stream(), added.stream()).toList();
        added.clear();
        return all;
    }

    List<Message> added() {
        return added;
    }
}

package dev.assay.suites.mila.evidence;

import dev.assay.contracts.source.Activity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * Views, searches, news reads and chats, summed up.
 *
 * @param research details, searches and news reads
 * @param statements the last few things that the investor said
 */
public record Attention(int views, int research, int chats, SortedSet<String> assets, List<String> statements) {
    public static final Attention EMPTY = new Attention(0, 0, 0, Collections.emptySortedSet(), List.of());

    private static final int STATEMENTS = 3;

    public static boolean isResearch(Activity record) {
        return record.kind() == Activity.Kind.DETAIL
                || record.kind() == Activity.Kind.SEARCH
                || record.kind() == Activity.Kind.NEWS;
    }

    public int events() {
        return views + research + chats;
    }

    public Attention after(List<Activity> records) {
        List<Activity> events = records.stream()
                .filter(record -> Part.of(record) == Part.APP_BEHAVIOUR)
                .toList();
        if (events.isEmpty()) {
            return this;
        }
        SortedSet<String> attended = new TreeSet<>(assets);
        List<String> said = new ArrayList<>(statements);
        for (Activity event : events) {
            if (event.asset() != null) {
                attended.add(event.asset());
            }
            if (event.kind() == Activity.Kind.CHAT && event.text() != null) {
                said.add(event.text());
            }
        }
        return new Attention(
                views + count(events, event -> event.kind() == Activity.Kind.VIEW),
                research + count(events, Attention::isResearch),
                chats + count(events, event -> event.kind() == Activity.Kind.CHAT),
                attended,
                List.copyOf(said.subList(Math.max(0, said.size() - STATEMENTS), said.size())));
    }

    private static int count(List<Activity> events, Predicate<Activity> test) {
        return (int) events.stream().filter(test).count();
    }
}

package dev.assay.run.trialstore;

import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import dev.assay.platform.storage.Columns;
import dev.assay.platform.storage.Pages;
import dev.assay.platform.storage.Tx;
import dev.assay.run.trials.Answered;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** One run's answered trials, of the subjects that its spec names. It blocks, so it belongs on a worker. */
record TrialPages(Tx tx, String run) {
    /** A page stays within a block of positions, so that a few positions are found without an index on each trial. */
    static final long BLOCK = 1024;

    /** In SQL, a row for each trial of the run $1. */
    static final String TRIALS =
            " from run.trial_page, unnest(positions, ids, replied, sizes) t (position, id, has_reply, size) where run = $1";

    /** Shorter messages are left to their page's compression. */
    private static final int LEAST_SHARED_CHARS = 1000;

    private static final long PAGE_CHARS = 1 << 20;
    /** An episode holds all its turns, so what is read at once is bounded by size. */
    private static final long READ_CHARS = 8 << 20;

    /** What is known of a trial without its page. The score is in JSON, and absent until it has been scored. */
    record Head(long position, long size, @Nullable String score) {}

    private record Written(long position, String id, boolean replied, long size, String messagesKey, String rest) {}

    /** So many of the first as may be read at once, and at least one. */
    static List<Head> batch(List<Head> heads) {
        return leading(heads, Head::size, READ_CHARS);
    }

    static Long[] blocks(Collection<Long> positions) {
        return positions.stream().map(position -> position / BLOCK).distinct().toArray(Long[]::new);
    }

    void add(List<Answered> trials) {
        SharedTexts texts = new SharedTexts(tx, run);
        List<Written> rest = trials.stream()
                .map(trial -> written(trial, texts))
                .sorted(Comparator.comparing(Written::position))
                .toList();
        texts.save();
        while (!rest.isEmpty()) {
            long block = rest.get(0).position() / BLOCK;
            List<Written> page = leading(rest, trial -> trial.rest().length(), PAGE_CHARS).stream()
                    .takeWhile(trial -> trial.position() / BLOCK == block)
                    .toList();
            insert(block, page);
            rest = rest.subList(page.size(), rest.size());
        }
    }

    /** The highest position that has a trial, or -1. */
    long last() {
        return tx.await(tx.one(
                "select coalesce(max(position), -1)" + TRIALS
                        + " and block = (select block from run.trial_page where run = $1 order by block desc limit 1)",
                row -> row.number(0),
                run));
    }

    /** The trials from one position to another, in order. */
    List<Head> heads(long first, long last) {
        Map<Long, String> scores = new ScorePages(tx, run).between(first, last);
        return tx.await(tx.list(
                "select position, size" + TRIALS
                        + " and block between $2 and $3 and position between $4 and $5 order by position",
                row -> new Head(row.number(0), row.number(1), scores.get(row.number(0))),
                run,
                first / BLOCK,
                last / BLOCK,
                first,
                last));
    }

    List<Head> scored(long first, long last) {
        return heads(first, last).stream().filter(head -> head.score() != null).toList();
    }

    /** The trials at these positions, as far as there are any. */
    Map<Long, Answered> at(Collection<Long> positions) {
        if (positions.isEmpty()) {
            return Map.of();
        }
        Set<Long> wanted = Set.copyOf(positions);
        Map<Long, Answered> trials = new HashMap<>();
        Map<Long, String> messagesKeys = new HashMap<>();
        tx.await(tx.list(
                        """
                        select positions, trials from run.trial_page where run = $1 and block = any($2)
                        and exists (select from unnest(positions) position where position = any($3))""",
                        row -> Map.entry(row.get(0, Long[].class), row.page(1)),
                        run,
                        blocks(wanted),
                        wanted.toArray(Long[]::new)))
                .forEach(page -> {
                    List<String> texts = Pages.unpack(page.getValue());
                    for (int i = 0; i < page.getKey().length; i++) {
                        Long position = page.getKey()[i];
                        if (wanted.contains(position)) {
                            trials.put(position, Json.read(texts.get(2 * i + 1), Answered.class));
                            messagesKeys.put(position, texts.get(2 * i));
                        }
                    }
                });
        messagesKeys.values().removeIf(String::isEmpty);
        Map<String, List<Message>> messages = new HashMap<>();
        new SharedTexts(tx, run)
                .read(messagesKeys.values())
                .forEach((key, json) -> messages.put(key, List.of(Json.read(json, Message[].class))));
        trials.replaceAll((position, trial) ->
                trial.withMessages(messages.getOrDefault(messagesKeys.get(position), trial.messages())));
        return trials;
    }

    private static Written written(Answered answered, SharedTexts texts) {
        long chars = answered.messages().stream()
                .mapToLong(message -> message.content().length())
                .sum();
        String shared = chars < LEAST_SHARED_CHARS ? "" : Json.write(answered.messages());
        String rest = Json.write(shared.isEmpty() ? answered : answered.withMessages(List.of()));
        return new Written(
                answered.trial().position(),
                answered.trial().id(),
                answered.reply() != null,
                (long) shared.length() + rest.length(),
                texts.add(shared),
                rest);
    }

    private void insert(long block, List<Written> page) {
        List<String> texts = new ArrayList<>();
        page.forEach(trial -> texts.addAll(List.of(trial.messagesKey(), trial.rest())));
        tx.await(tx.execute(
                "insert into run.trial_page (run, block, positions, ids, replied, sizes, trials) values ($1, $2, $3, $4, $5, $6, $7)",
                run,
                block,
                Columns.numbers(page, Written::position),
                Columns.texts(page, Written::id),
                page.stream().map(Written::replied).toArray(Boolean[]::new),
                Columns.numbers(page, Written::size),
                Pages.pack(texts)));
    }

    private static <T> List<T> leading(List<T> all, ToLongFunction<T> size, long most) {
        int count = 0;
        for (long sum = 0; count < all.size() && sum < most; count++) {
            sum += size.applyAsLong(all.get(count));
        }
        return all.subList(0, count);
    }
}

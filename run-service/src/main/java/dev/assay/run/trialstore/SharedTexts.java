package dev.assay.run.trialstore;

import dev.assay.contracts.Ids;
import dev.assay.platform.storage.Pages;
import dev.assay.platform.storage.Tx;
import io.vertx.core.buffer.Buffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Long texts of one run, in pieces that are each stored once. Texts are cut at even steps from their start, so those
 * that begin alike, as the prompts about one history do, share all but their ends. It blocks.
 */
final class SharedTexts {
    private static final int PIECE_CHARS = 4096;

    private final Tx tx;
    private final String run;
    /** In order, so that two lanes that add the same pieces can't wait for each other. */
    private final NavigableMap<String, String> pieces = new TreeMap<>();

    SharedTexts(Tx tx, String run) {
        this.tx = tx;
        this.run = run;
    }

    /** No character is split, since half of one can't be stored. */
    static List<String> cut(String text) {
        List<String> cut = new ArrayList<>();
        for (int start = 0, end; start < text.length(); start = end) {
            end = Math.min(text.length(), start + PIECE_CHARS);
            if (end < text.length() && Character.isLowSurrogate(text.charAt(end))) {
                end++;
            }
            cut.add(text.substring(start, end));
        }
        return cut;
    }

    /** Gives the text's key, which holds once {@link #save} has been called. */
    String add(String text) {
        List<String> hashes = new ArrayList<>();
        for (String piece : cut(text)) {
            String hash = Ids.of(piece);
            pieces.put(hash, piece);
            hashes.add(hash);
        }
        return String.join(" ", hashes);
    }

    void save() {
        if (!pieces.isEmpty()) {
            tx.await(tx.list(
                            "select hash from run.shared_text where run = $1 and hash = any($2)",
                            row -> row.text(0),
                            run,
                            pieces.keySet().toArray(String[]::new)))
                    .forEach(pieces::remove);
        }
        if (!pieces.isEmpty()) {
            tx.await(tx.execute(
                    "insert into run.shared_text select $1, * from unnest($2::text[], $3::bytea[]) on conflict do nothing",
                    run,
                    pieces.keySet().toArray(String[]::new),
                    pieces.values().stream()
                            .map(piece -> Pages.pack(List.of(piece)))
                            .toArray(Buffer[]::new)));
        }
    }

    /** The texts of these keys. */
    Map<String, String> read(Collection<String> keys) {
        Map<String, String> texts = new HashMap<>();
        if (!keys.isEmpty()) {
            tx.await(tx.list(
                            "select hash, page from run.shared_text where run = $1 and hash = any($2)",
                            row -> Map.entry(row.text(0), row.page(1)),
                            run,
                            keys.stream()
                                    .flatMap(SharedTexts::hashes)
                                    .distinct()
                                    .toArray(String[]::new)))
                    .forEach(row -> pieces.put(
                            row.getKey(), Pages.unpack(row.getValue()).get(0)));
            keys.forEach(key -> texts.computeIfAbsent(key, this::joined));
        }
        return texts;
    }

    private String joined(String key) {
        return hashes(key)
                .map(hash ->
                        Objects.requireNonNull(pieces.get(hash), () -> "run " + run + " lacks a piece of a prompt"))
                .collect(Collectors.joining());
    }

    private static Stream<String> hashes(String key) {
        return Stream.of(key.split(" "));
    }
}

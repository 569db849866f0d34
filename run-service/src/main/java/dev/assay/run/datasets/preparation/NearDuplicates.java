package dev.assay.run.datasets.preparation;

import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.platform.source.Content;
import dev.assay.suites.statistics.Sketch;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the first of questions that are worded almost alike. Two that differ in their target, a figure, a ticker or a
 * negation are different questions, however alike the rest is.
 */
final class NearDuplicates implements Step {
    /** Their sketches take about 150 MB. */
    private static final int MOST_ROWS = 200_000;

    private static final int SKETCH_SIZE = 128;
    private static final int BANDS = 12;
    private static final int SLOTS = 1 << 21;

    /** Bounds the work for each row, where thousands share a template. */
    private static final int MOST_COMPARED_IN_A_BAND = 50;

    private static final Pattern FIGURE = Pattern.compile("(?:(?<![\\p{L}\\d])-)?\\d++(?:[.,]\\d++)*+%?|[<>]");
    private static final Pattern TICKER = Pattern.compile("(?<![A-Za-z])[A-Z]{2,5}(?![A-Za-z])");
    private static final Pattern NEGATION =
            Pattern.compile("(?i)\\b(?:not|no|never|cannot|without)\\b|n['’]t\\b|[不没未非无]");

    private final Columns columns;
    private final double least;
    private final BitSet dropped = new BitSet();

    /** The ids of the dropped rows, by the number of the row that stands for them. */
    private final Map<Long, List<String>> duplicates = new HashMap<>();

    private boolean anyTarget;

    private record Kept(long number, long facts, Sketch sketch) {}

    NearDuplicates(Columns columns, double least) {
        this.columns = columns;
        this.least = least;
    }

    @Override
    public void survey(Consumer<Consumer<Row>> rows) {
        Index index = new Index();
        Map<Long, Long> byText = new HashMap<>();
        rows.accept(row -> {
            if (row.number() > MOST_ROWS) {
                throw row.origin()
                        .refuse("near-duplicates can be sought among at most " + Content.count(MOST_ROWS, "row"));
            }
            String question = plain(columns.wordsOf(row));
            String target = Normalizer.normalize(columns.targetOf(row), Normalizer.Form.NFKC)
                    .strip()
                    .toLowerCase(Locale.ROOT);
            anyTarget |= !target.isEmpty();
            long figures = Ids.seed(target, all(FIGURE, question));
            String letters = question.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "");
            // Tickers are known by their capitals, so texts that differ only in case are matched apart.
            Long first = byText.get(Ids.seed(figures, letters));
            if (first == null) {
                long facts = Ids.seed(
                        figures, all(TICKER, question), all(NEGATION, question).size());
                first = index.findOrAdd(new Kept(row.number(), facts, sketch(letters)));
                byText.put(Ids.seed(figures, letters), first == null ? row.number() : first);
            }
            if (first != null) {
                dropped.set((int) row.number());
                duplicates.computeIfAbsent(first, unused -> new ArrayList<>()).add(row.fixId());
            }
        });
    }

    @Override
    public boolean prepare(Row row) {
        row.fixId();
        List<String> ids = duplicates.get(row.number());
        if (ids != null) {
            row.add("duplicates", Json.tree(ids));
        }
        return !dropped.get((int) row.number());
    }

    @Override
    public String summary() {
        return "dropped " + Content.count(dropped.cardinality(), "near-duplicate")
                + (anyTarget ? "" : ", with no targets to compare");
    }

    /** Chinese says more with each character, so its runs are of two, and others of three. */
    private static Sketch sketch(String text) {
        boolean chinese = text.chars().filter(Character::isIdeographic).count() * 2 > text.length();
        return new Sketch(text, chinese ? 2 : 3, SKETCH_SIZE);
    }

    /** Whose phone it is makes no other question. */
    private static String plain(String text) {
        return Masking.PLACEHOLDER
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFKC))
                .replaceAll(found -> found.group(1).toLowerCase(Locale.ROOT));
    }

    private static List<String> all(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(MatchResult::group).toList();
    }

    /** A hash table of the kept rows' bands, chained in arrays, where a map would take ten times the memory. */
    private final class Index {
        private final List<Kept> kept = new ArrayList<>();
        private final int[] latest = new int[SLOTS];
        private final int[] earlier = new int[MOST_ROWS * BANDS];

        Index() {
            Arrays.fill(latest, -1);
        }

        @Nullable
        Long findOrAdd(Kept row) {
            int[] slots = new int[BANDS];
            for (int band = 0; band < BANDS; band++) {
                slots[band] = Math.floorMod(row.sketch().band(band) ^ row.facts(), SLOTS);
                int entry = latest[slots[band]];
                for (int compared = 0;
                        entry >= 0 && compared < MOST_COMPARED_IN_A_BAND;
                        compared++, entry = earlier[entry]) {
                    Kept other = kept.get(entry / BANDS);
                    if (other.facts() == row.facts() && other.sketch().resembles(row.sketch(), least)) {
                        return other.number();
                    }
                }
            }
            for (int band = 0; band < BANDS; band++) {
                int entry = kept.size() * BANDS + band;
                earlier[entry] = latest[slots[band]];
                latest[slots[band]] = entry;
            }
            kept.add(row);
            return null;
        }
    }
}

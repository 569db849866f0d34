package dev.assay.suites.finperma.audit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.corpus.AuditSection;
import dev.assay.suites.finperma.question.Asked;
import dev.assay.suites.finperma.question.Question;
import dev.assay.suites.finperma.scoring.Dimension;
import dev.assay.suites.finperma.scoring.ErrorMode;
import dev.assay.suites.finperma.scoring.Format;
import dev.assay.suites.finperma.trial.Guesses;
import dev.assay.suites.stage.Item;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How well the choices can be answered without reading the history. */
final class Shortcuts {
    private static final int OPTIONS = 4;
    private static final String QUESTION = "the question";

    /** It gives the options that it finds equally good, and is credited with its chance of the right one. */
    private record Rule(String name, String knows, BiFunction<List<String>, Question, List<Integer>> picks) {}

    private final Map<Rule, Map<Dimension, Double>> right = new LinkedHashMap<>();
    private final Map<Dimension, Long> asked = new EnumMap<>(Dimension.class);
    /** For each question's wording, how often each option is the gold. */
    private final Map<Long, int[]> golds = new HashMap<>();

    Shortcuts() {
        Stream.concat(
                        IntStream.range(0, OPTIONS)
                                .mapToObj(
                                        option -> blind("always " + Asked.letter(option), options -> List.of(option))),
                        Stream.of(
                                blind("longest option", options -> Guesses.best(options, String::length)),
                                blind("shortest option", options -> Guesses.best(options, option -> -option.length())),
                                blind(
                                        "lowest value",
                                        options -> Guesses.best(options, option -> -Guesses.value(option))),
                                blind("middle value", Guesses::middle),
                                blind("highest value", options -> Guesses.best(options, Guesses::value)),
                                believing("the usual answer", "the population", ErrorMode.ZERO_MEMORY_DEFAULT),
                                believing("stereotype", "type, age and job", ErrorMode.STEREOTYPE),
                                believing("the passing remark", "the decoy", ErrorMode.OVER_INFERENCE),
                                believing("an earlier answer", "earlier states", ErrorMode.TEMPORAL_MISALIGNMENT)))
                .forEach(rule -> right.put(rule, new EnumMap<>(Dimension.class)));
    }

    void add(Item item) {
        Question question = item.origin().one(Question.BLOCK, Question.class);
        if (question.blind() || question.format() != Format.CHOICE) {
            return;
        }
        Asked shown = item.context().one(Asked.BLOCK, Asked.class);
        Dimension dimension = question.stem().kind().dimension();
        int gold = question.options().indexOf(question.gold());
        asked.merge(dimension, 1L, Long::sum);
        golds.computeIfAbsent(Ids.seed(Json.write(shown)), unused -> new int[OPTIONS])[gold]++;
        right.forEach((rule, sums) -> {
            List<Integer> picks = rule.picks().apply(shown.options(), question);
            sums.merge(dimension, picks.contains(gold) ? 1.0 / picks.size() : 0, Double::sum);
        });
    }

    AuditSection section() {
        long total = asked.values().stream().mapToLong(Long::longValue).sum();
        List<List<JsonNode>> rows = new ArrayList<>();
        right.forEach((rule, sums) -> {
            List<@Nullable Object> cells = new ArrayList<>(List.of(rule.name(), rule.knows()));
            cells.add(Tables.share(
                    sums.values().stream().mapToDouble(Double::doubleValue).sum(), total));
            for (Dimension dimension : Dimension.values()) {
                cells.add(Tables.share(sums.getOrDefault(dimension, 0.0), asked.getOrDefault(dimension, 0L)));
            }
            rows.add(AuditSection.row(cells.toArray()));
        });
        long inFours = golds.values().stream()
                .mapToLong(
                        counts -> (long) OPTIONS * Arrays.stream(counts).min().orElseThrow())
                .sum();
        return new AuditSection(
                "Shortcuts",
                Stream.concat(
                                Stream.of("rule", "knows", "accuracy"),
                                Arrays.stream(Dimension.values()).map(Dimension::label))
                        .toList(),
                rows,
                List.of(
                        String.format(
                                Locale.ROOT,
                                "Over %d choices, without the zero-memory repeats. Chance is 0.25, give or take %.2f.",
                                total,
                                1.96 * Math.sqrt(0.25 * 0.75 / Math.max(1, total))),
                        inFours
                                + " of them are in whole fours, where any rule that knows only the question scores exactly 0.25. A small corpus shares its fours with investors who are not in it."));
    }

    private static Rule blind(String name, Function<List<String>, List<Integer>> picks) {
        return new Rule(name, QUESTION, (options, question) -> picks.apply(options));
    }

    private static Rule believing(String name, String knows, ErrorMode mode) {
        return new Rule(
                name,
                knows,
                (options, question) -> Guesses.best(
                        question.options(), option -> question.modes(option).contains(mode) ? 1 : 0));
    }
}

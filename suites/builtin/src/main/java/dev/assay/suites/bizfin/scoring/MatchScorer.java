package dev.assay.suites.bizfin.scoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.suites.scorers.Accuracy;
import dev.assay.suites.scorers.Extractor;
import dev.assay.suites.scorers.IdLists;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** FMP: the share of the descriptions that are matched to exactly their dialogues. */
final class MatchScorer implements TaskScorer {
    private static final Set<String> ID_KEYS = Set.of("description_id", "描述编号");
    private static final Set<String> ANSWER_KEYS = Set.of("answer", "答案");

    @Override
    public String name() {
        return "dialogue-matches";
    }

    @Override
    public boolean accepts(JsonNode gold) {
        return matches(gold.asText())
                .filter(all -> all.values().stream().allMatch(Optional::isPresent))
                .isPresent();
    }

    @Override
    public String ideal(JsonNode gold) {
        return gold.asText();
    }

    @Override
    public Score score(String reply, JsonNode gold, ObjectNode options) {
        Map<Integer, Optional<Set<Integer>>> target = matches(gold.asText()).orElseThrow();
        return matches(reply)
                .map(given -> {
                    long right = target.entrySet().stream()
                            .filter(match -> match.getValue().equals(given.get(match.getKey())))
                            .count();
                    return Accuracy.partly(
                                    (double) right / target.size(),
                                    "the reply matches " + right + " of the " + target.size() + " descriptions")
                            .reading(shown(given));
                })
                .orElse(Accuracy.unreadable("the reply gives no complete list of matches"));
    }

    /** By description. One has no dialogues if they can't be read, or are given twice and differ. */
    private static Optional<Map<Integer, Optional<Set<Integer>>>> matches(String text) {
        Map<Integer, Optional<Set<Integer>>> matches = new TreeMap<>();
        for (Map<String, String> entry : Extractor.of(text).objects().orElse(List.of())) {
            ids(entry, ID_KEYS)
                    .filter(ids -> ids.size() == 1)
                    .ifPresent(id -> matches.merge(
                            id.get(0),
                            ids(entry, ANSWER_KEYS).map(TreeSet::new),
                            (first, again) -> first.equals(again) ? first : Optional.empty()));
        }
        return matches.isEmpty() ? Optional.empty() : Optional.of(matches);
    }

    private static Optional<List<Integer>> ids(Map<String, String> entry, Set<String> keys) {
        return entry.entrySet().stream()
                .filter(member -> keys.contains(member.getKey().toLowerCase(Locale.ROOT)))
                .findFirst()
                .flatMap(member -> IdLists.in(member.getValue()));
    }

    private static String shown(Map<Integer, Optional<Set<Integer>>> matches) {
        return matches.entrySet().stream()
                .map(match -> match.getKey() + ": "
                        + match.getValue().map(Set::toString).orElse("?"))
                .collect(Collectors.joining(", "));
    }
}

package dev.assay.suites.mila.profile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The conflict check, which is the same rule whoever wrote the conclusions.
 *
 * @param supported those that cite evidence, and only what their analyst saw
 * @param agreed the stances that no analyst contradicts
 */
record Review(List<Conclusion> supported, SortedMap<String, String> agreed, List<String> caveats) {

    static Review of(List<Conclusion> conclusions, Features features) {
        List<Conclusion> supported = new ArrayList<>();
        List<String> caveats = new ArrayList<>();
        SortedMap<String, Map<String, String>> stances = new TreeMap<>();
        for (Conclusion conclusion : conclusions) {
            String topic = conclusion.analyst().topic();
            if (conclusion.evidence().isEmpty()
                    || !conclusion.analyst().known(features).containsAll(conclusion.evidence())) {
                caveats.add("A conclusion on " + topic
                        + " was dropped, because the evidence that it cited is not on record.");
            } else {
                supported.add(conclusion);
                conclusion
                        .stances()
                        .forEach((trait, stance) -> stances.computeIfAbsent(trait, unused -> new LinkedHashMap<>())
                                .put(topic, stance));
            }
        }
        SortedMap<String, String> agreed = new TreeMap<>();
        stances.forEach((trait, byTopic) -> {
            if (Set.copyOf(byTopic.values()).size() == 1) {
                agreed.put(trait, byTopic.values().iterator().next());
            } else {
                caveats.add("The evidence conflicts on the " + trait + ": "
                        + byTopic.entrySet().stream()
                                .map(each -> each.getValue() + " by " + each.getKey())
                                .collect(Collectors.joining(", "))
                        + ".");
            }
        });
        return new Review(supported, agreed, caveats);
    }

    /** One line for each analyst. */
    List<String> summaries(Features features) {
        return Arrays.stream(Analyst.values())
                .map(analyst -> analyst.topic() + ": "
                        + supported.stream()
                                .filter(each -> each.analyst() == analyst)
                                .map(each -> each.line(features))
                                .findFirst()
                                .orElse("unknown"))
                .toList();
    }
}

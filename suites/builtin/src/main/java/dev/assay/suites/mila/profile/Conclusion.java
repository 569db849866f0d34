package dev.assay.suites.mila.profile;

import java.util.List;
import java.util.SortedMap;
import java.util.stream.Collectors;

/**
 * What one analyst makes of its view.
 *
 * @param evidence the names of the features that it rests on
 * @param stances on {@code risk} (high or low) and {@code horizon} (short or long), where it takes one
 * @param uncertainty low, medium or high
 */
record Conclusion(
        Analyst analyst, String text, List<String> evidence, SortedMap<String, String> stances, String uncertainty) {
    static final String RISK = "risk";
    static final String HORIZON = "horizon";

    String line(Features features) {
        return text + " [evidence: "
                + evidence.stream()
                        .map(name -> name.equals(Features.STATEMENTS) ? name : name + " " + features.text(name))
                        .collect(Collectors.joining(", "))
                + "; uncertainty " + uncertainty + "]";
    }
}

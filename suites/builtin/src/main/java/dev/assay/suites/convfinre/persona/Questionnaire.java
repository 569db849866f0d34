package dev.assay.suites.convfinre.persona;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * An investor's answers, by field. A field in neither map is one that the client declines to answer.
 *
 * @param given imported free text, which may have fields of its own
 * @param invented the names of stock answers, which the phrasebooks put into words
 */
public record Questionnaire(SortedMap<String, String> given, SortedMap<String, String> invented) {
    private static final int FEW_WORDS_IN_BYTES = 32;
    private static final Pattern NOVICE =
            Pattern.compile("(?i)\\b(low|basic|beginner|novice|none|no|not|poor|little|limited)\\b|[低初无不没]|入门|新手|基础");
    private static final Pattern EXPERT =
            Pattern.compile("(?i)\\b(high|advanced|expert|professional|excellent)\\b|高|专业|精通|专家");

    /** Fills what is missing from the profile, except where that could contradict a given answer. */
    public static Questionnaire of(Map<String, String> imported, Map<Field, String> profile) {
        SortedMap<String, String> given = new TreeMap<>(imported);
        given.replaceAll((key, answer) -> answer.strip());
        given.values().removeIf(String::isEmpty);
        SortedMap<String, String> invented = new TreeMap<>();
        profile.forEach((field, answer) -> {
            if (given.entrySet().stream().noneMatch(each -> mayTellOf(each.getKey(), each.getValue(), field))) {
                invented.put(field.key(), answer);
            }
        });
        return new Questionnaire(given, invented);
    }

    public boolean says(Field field, String stockAnswer) {
        return stockAnswer.equals(invented.get(field.key()));
    }

    /** The given fields that are not among the 18. */
    public List<String> extras() {
        return given.keySet().stream().filter(key -> Field.named(key).isEmpty()).toList();
    }

    /** Low, medium or high: the level at which the client talks and is talked to. */
    public String literacy() {
        String told = given.get(Field.LITERACY.key());
        if (told == null) {
            return invented.getOrDefault(Field.LITERACY.key(), "medium");
        }
        return NOVICE.matcher(told).find() ? "low" : EXPERT.matcher(told).find() ? "high" : "medium";
    }

    /** Free text can't be checked, so a field that we don't know, or a whole sentence, may tell of anything. */
    private static boolean mayTellOf(String key, String answer, Field field) {
        return answer.getBytes(StandardCharsets.UTF_8).length > FEW_WORDS_IN_BYTES
                || Field.named(key).map(field::bearsOn).orElse(true);
    }
}

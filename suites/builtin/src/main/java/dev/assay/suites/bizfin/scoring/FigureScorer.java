package dev.assay.suites.bizfin.scoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.suites.bizfin.wording.Words;
import dev.assay.suites.scorers.Accuracy;
import dev.assay.suites.scorers.Amount;
import dev.assay.suites.scorers.Extractor;
import dev.assay.suites.scorers.Members;
import dev.assay.suites.scorers.ReplyText;
import dev.assay.suites.wording.Language;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** FQC and CI: a number to four decimals, one such number for each of several names, or a set phrase. */
final class FigureScorer implements TaskScorer {
    private static final BigDecimal TOLERANCE = new BigDecimal("0.0001");

    /** A point or a minus sign before a digit is part of a number, and no punctuation. */
    private static final Pattern DECORATION = Pattern.compile("(?![.-]\\d)[^\\p{L}\\p{N}]");

    @Override
    public String name() {
        return "figure";
    }

    @Override
    public boolean accepts(JsonNode gold) {
        return !bare(gold.asText()).isEmpty();
    }

    @Override
    public Score score(String reply, JsonNode gold, ObjectNode options) {
        Extractor answer = Extractor.of(reply);
        String target = gold.asText();
        Optional<Map<String, String>> named = Members.of(target)
                .filter(members -> members.size() > 1 || target.strip().startsWith("{"));
        if (named.isPresent()) {
            return answer.members()
                    .map(given -> byName(given, named.get()))
                    .orElseGet(() -> otherKind(answer, "a value for each name"));
        }
        return Amount.of(target)
                .map(figure -> answer.number()
                        .map(given -> (isNear(given, figure)
                                        ? Accuracy.right("the reply's number is within 0.0001 of the target")
                                        : Accuracy.wrong("the reply's number is 0.0001 or more from the target"))
                                .reading(given))
                        .orElseGet(() -> otherKind(answer, "one number")))
                .orElseGet(() -> saysSo(answer, target)
                        ? Accuracy.right("the reply's words are the target's").reading(target)
                        : otherKind(answer, "the target's words"));
    }

    /** A number where the data lacks one, or the reverse, is an answer, and a wrong one. */
    private static Score otherKind(Extractor answer, String wanted) {
        for (Language language : Language.values()) {
            String noData = Words.book(language).text("no-data");
            if (saysSo(answer, noData)) {
                return Accuracy.wrong("the reply says that data is lacking, in place of " + wanted)
                        .reading(noData);
            }
        }
        return answer.number()
                .map(given -> Accuracy.wrong("the reply gives a single number, in place of " + wanted)
                        .reading(given))
                .orElse(Accuracy.unreadable("the reply does not give " + wanted));
    }

    private static Score byName(Map<String, String> given, Map<String, String> target) {
        Map<String, String> byBareName = new HashMap<>();
        given.forEach((name, value) -> byBareName.put(bare(name), value));
        Map<String, String> read = new TreeMap<>();
        int right = 0;
        for (Map.Entry<String, String> wanted : target.entrySet()) {
            String value = byBareName.getOrDefault(bare(wanted.getKey()), "");
            Optional<Amount> amount = Amount.of(value);
            read.put(wanted.getKey(), amount.map(Amount::toString).orElse("?"));
            boolean passes = Amount.of(wanted.getValue())
                    .map(figure -> amount.filter(some -> isNear(some, figure)).isPresent())
                    .orElseGet(() -> bare(value).equals(bare(wanted.getValue())));
            right += passes ? 1 : 0;
        }
        return (given.size() > target.size()
                        ? Accuracy.wrong("the reply gives more names than the target")
                        : Accuracy.partly(
                                right == target.size() ? 1 : 0,
                                right + " of the target's " + target.size() + " values are right, and all must be"))
                .reading(read);
    }

    private static boolean isNear(Amount given, Amount target) {
        return given.readingsFor(target).stream()
                .anyMatch(value -> value.subtract(target.value()).abs().compareTo(TOLERANCE) < 0);
    }

    private static boolean saysSo(Extractor answer, String words) {
        return answer.phrase()
                .map(FigureScorer::bare)
                .filter(bare(words)::equals)
                .isPresent();
    }

    private static String bare(String text) {
        return DECORATION.matcher(ReplyText.normalised(text)).replaceAll("").toLowerCase(Locale.ROOT);
    }
}

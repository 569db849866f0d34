package dev.assay.suites.bizfin.wording;

import dev.assay.suites.wording.Language;
import dev.assay.suites.wording.Phrasebook;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says things in one language, each time in one of the phrasebook's ways. */
public record Words(Language language, Random random) {
    private static final DateTimeFormatter ENGLISH_DATE = DateTimeFormatter.ofPattern("MMMM d, yyyy", Locale.US);
    private static final DateTimeFormatter CHINESE_DATE = DateTimeFormatter.ofPattern("yyyy年M月d日", Locale.ROOT);

    public static Phrasebook book(Language language) {
        return Phrasebook.beside(Words.class, language);
    }

    /** The slots are names and values in turn. */
    public String say(String key, Object... slots) {
        Map<String, String> values = new HashMap<>();
        for (int at = 0; at < slots.length; at += 2) {
            values.put(
                    slots[at].toString(),
                    slots[at + 1] instanceof BigDecimal number ? figure(number) : slots[at + 1].toString());
        }
        List<String> ways = book(language).ways(key);
        return Phrasebook.fill(ways.get(random.nextInt(ways.size())), values);
    }

    /** With a capital, wherever its first word came from. */
    public String sentence(String key, Object... slots) {
        String text = say(key, slots);
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    public String name(String group, Enum<?> member) {
        return say(key(group, member));
    }

    /** From a list whose places mean the same in every language. */
    public String entry(String key, int place) {
        return book(language).ways(key).get(place);
    }

    public String date(LocalDate date) {
        return random.nextBoolean()
                ? date.toString()
                : date.format(language == Language.ZH ? CHINESE_DATE : ENGLISH_DATE);
    }

    public String sentences(List<String> sentences) {
        return book(language).sentences(sentences);
    }

    public static String key(String group, Enum<?> member) {
        return group + "." + member.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static String figure(BigDecimal number) {
        return String.format(Locale.US, "%,." + Math.max(0, number.scale()) + "f", number);
    }

    public static <T> String numbered(List<T> entries, Function<T, String> text) {
        return IntStream.range(0, entries.size())
                .mapToObj(at -> (at + 1) + ". " + text.apply(entries.get(at)))
                .collect(Collectors.joining("\n"));
    }

    /** In Markdown. The first row is the header. */
    public static String table(List<List<String>> rows) {
        List<String> lines = rows.stream()
                .map(row -> "| " + String.join(" | ", row) + " |")
                .collect(Collectors.toCollection(ArrayList::new));
        lines.add(1, "|---".repeat(rows.get(0).size()) + "|");
        return String.join("\n", lines);
    }
}

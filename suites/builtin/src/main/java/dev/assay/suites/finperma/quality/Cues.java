package dev.assay.suites.finperma.quality;

import dev.assay.suites.finperma.wording.Words;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** The phrasebook's patterns for kinds of words. */
final class Cues {
    private static final Map<String, Pattern> COMPILED = new ConcurrentHashMap<>();

    private final Words words;

    Cues(Words words) {
        this.words = words;
    }

    Pattern of(String kind) {
        return COMPILED.computeIfAbsent(
                words.text("check." + kind), regex -> Pattern.compile(regex, Pattern.CASE_INSENSITIVE));
    }

    boolean has(String kind, String text) {
        return of(kind).matcher(text).find();
    }

    static boolean names(String text, String name) {
        return text.toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT));
    }
}

package dev.assay.suites.finperma.story;

import dev.assay.suites.wording.Phrasebook;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Picks one investor's wordings. Every way to say a thing is used once before any is used again. */
final class Voice {
    private static final Pattern ALTERNATIVES = Pattern.compile("<([^<>]*)>");

    private final Phrasebook book;
    private final Random random;
    private final Map<String, Deque<String>> decks = new HashMap<>();

    Voice(Phrasebook book, Random random) {
        this.book = book;
        this.random = random;
    }

    String say(String key) {
        return say(key, Map.of());
    }

    String say(String key, Map<String, String> slots) {
        Deque<String> deck = decks.computeIfAbsent(key, unused -> new ArrayDeque<>());
        if (deck.isEmpty()) {
            List<String> ways = new ArrayList<>(book.ways(key));
            Collections.shuffle(ways, random);
            deck.addAll(ways);
        }
        String phrase = ALTERNATIVES.matcher(deck.remove()).replaceAll(group -> {
            String[] each = group.group(1).split("\\|", -1);
            return Matcher.quoteReplacement(each[random.nextInt(each.length)]);
        });
        return Phrasebook.fill(phrase, slots);
    }

    boolean knows(String key) {
        return book.keys().contains(key);
    }

    String join(String first, String second) {
        return book.sentences(List.of(first, second));
    }
}

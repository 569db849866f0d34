package dev.assay.suites.convfinre.dialogue;

import dev.assay.suites.wording.Phrasebook;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Picks among the ways to say a thing at one level of financial literacy, never the same way twice running. */
final class Voice {
    private final Phrasebook phrases;
    private final String literacy;
    private final Random random;
    private final Map<String, String> lastSaid = new HashMap<>();

    Voice(Phrasebook phrases, String literacy, Random random) {
        this.phrases = phrases;
        this.literacy = literacy;
        this.random = random;
    }

    Phrasebook phrases() {
        return phrases;
    }

    String say(String key) {
        return say(key, Map.of());
    }

    String say(String key, Map<String, String> slots) {
        String levelled = key + "@" + literacy;
        List<String> ways = new ArrayList<>(phrases.ways(phrases.keys().contains(levelled) ? levelled : key));
        if (ways.size() > 1) {
            ways.remove(lastSaid.get(key));
        }
        String way = ways.get(random.nextInt(ways.size()));
        lastSaid.put(key, way);
        return Phrasebook.fill(way, slots);
    }
}

package dev.assay.suites.finperma.story;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A session being written by template. The advisor's turn before each beat ends with the question that it answers. */
final class Talk {
    private final Voice voice;
    private final List<Beat> beats = new ArrayList<>();

    Talk(Voice voice) {
        this.voice = voice;
    }

    void add(String key) {
        add(Beat.Fact.NONE, key, Map.of());
    }

    /** From the phrases KEY.ask (if there is one), KEY.say and KEY.reply. */
    void add(Beat.Fact fact, String key, Map<String, String> slots, String... keep) {
        ask(key + ".ask");
        String said = voice.say(key + ".say", slots);
        beats.add(new Beat(fact, said, voice.say(key + ".reply", slots), List.of(keep)));
    }

    /** From one phrase that holds whole exchanges, with " // " between turns. */
    void addExchanges(String key) {
        String[] turns = voice.say(key).split(" // ", -1);
        for (int turn = 0; turn < turns.length; turn += 2) {
            beats.add(new Beat(Beat.Fact.NONE, turns[turn], turns[turn + 1], List.of()));
        }
    }

    /** The client goes on for another sentence. */
    void extend(String key, Map<String, String> slots, List<String> keep) {
        Beat last = beats.remove(beats.size() - 1);
        beats.add(new Beat(
                last.fact(),
                voice.join(last.client(), voice.say(key, slots)),
                last.advisor(),
                Stream.concat(last.keep().stream(), keep.stream()).toList()));
    }

    void ask(String key) {
        if (voice.knows(key) && !beats.isEmpty()) {
            Beat last = beats.remove(beats.size() - 1);
            beats.add(last.saying(last.client(), voice.join(last.advisor(), voice.say(key))));
        }
    }

    List<Beat> beats() {
        return List.copyOf(beats);
    }
}

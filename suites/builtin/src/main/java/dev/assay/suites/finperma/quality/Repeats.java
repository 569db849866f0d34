package dev.assay.suites.finperma.quality;

import dev.assay.contracts.inference.Message;
import dev.assay.suites.stage.Session;
import dev.assay.suites.statistics.Sketch;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** When one session repeats another: by the Jaccard similarity of their character 5-grams, known to about 0.03. */
public final class Repeats {
    static final double ABOVE = 0.8;
    private static final int GRAM = 5;
    private static final int SKETCH_SIZE = 256;

    private Repeats() {}

    public static Sketch sketch(Session session) {
        return sketch(session.messages().stream().map(Message::content).collect(Collectors.joining(" ")));
    }

    static Sketch sketch(String text) {
        return new Sketch(text, GRAM, SKETCH_SIZE);
    }

    public static boolean any(Sketch session, Stream<Sketch> others) {
        double least = Math.nextUp(ABOVE);
        return others.anyMatch(other -> session.resembles(other, least));
    }
}

package dev.assay.suites.finperma.quality;

import dev.assay.contracts.inference.Message;
import dev.assay.suites.stage.Session;
import java.util.stream.Collectors;

/**
 * A session's character 5-grams in 256 bytes, from which their Jaccard similarity is estimated to about 0.03. It is a
 * MinHash with one permutation: each bin keeps a byte of the least hash that fell into it.
 */
public final class Sketch {
    public static final double DUPLICATE_ABOVE = 0.8;

    private static final int GRAM = 5;
    private static final int BINS = 256;
    private static final byte EMPTY = 0;

    private final byte[] bins = new byte[BINS];

    public Sketch(Session session) {
        this(session.messages().stream().map(Message::content).collect(Collectors.joining(" ")));
    }

    Sketch(String text) {
        long[] least = new long[BINS];
        for (int from = 0; from + GRAM <= text.length(); from++) {
            long hash = hash(text, from);
            int bin = (int) (hash & (BINS - 1));
            if (bins[bin] == EMPTY || hash < least[bin]) {
                least[bin] = hash;
                bins[bin] = (byte) (1 + (hash >>> Byte.SIZE) % 255);
            }
        }
    }

    public boolean duplicates(Sketch other) {
        int used = 0;
        int unlike = 0;
        // Most pairs have little in common, and are given up early.
        for (int bin = 0; bin < BINS && unlike < (1 - DUPLICATE_ABOVE) * BINS; bin++) {
            used += bins[bin] == EMPTY && other.bins[bin] == EMPTY ? 0 : 1;
            unlike += bins[bin] == other.bins[bin] ? 0 : 1;
        }
        return used - unlike > DUPLICATE_ABOVE * used;
    }

    private static long hash(String text, int from) {
        long hash = 0;
        for (int at = from; at < from + GRAM; at++) {
            hash = (hash + text.charAt(at)) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> Integer.SIZE;
        }
        return hash;
    }
}

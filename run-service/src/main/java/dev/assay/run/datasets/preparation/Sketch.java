package dev.assay.run.datasets.preparation;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The smallest hashes of a text's runs of characters. It gives the Jaccard similarity of short texts exactly. */
final class Sketch {
    private static final int SIZE = 128;

    private final int[] smallest;

    /** Chinese says more with each character, so its runs are of two, and others of three. */
    Sketch(String text) {
        int run = text.chars().filter(Character::isIdeographic).count() * 2 > text.length() ? 2 : 3;
        int[] hashes = IntStream.range(0, Math.max(1, text.length() - run + 1))
                .map(at -> (int) mix(text.substring(at, Math.min(text.length(), at + run))
                        .chars()
                        .asLongStream()
                        .reduce(0, (all, next) -> (all << 16) | next)))
                .sorted()
                .toArray();
        smallest = IntStream.range(0, hashes.length)
                .filter(at -> at == 0 || hashes[at] != hashes[at - 1])
                .map(at -> hashes[at])
                .limit(SIZE)
                .toArray();
    }

    /** The share of the smallest hashes of both together that each has. */
    double similarity(Sketch other) {
        int shared = 0;
        int seen = 0;
        int most = smallest.length < SIZE && other.smallest.length < SIZE ? 2 * SIZE : SIZE;
        for (int mine = 0, theirs = 0;
                seen < most && (mine < smallest.length || theirs < other.smallest.length);
                seen++) {
            long a = mine < smallest.length ? smallest[mine] : Long.MAX_VALUE;
            long b = theirs < other.smallest.length ? other.smallest[theirs] : Long.MAX_VALUE;
            shared += a == b ? 1 : 0;
            mine += a <= b ? 1 : 0;
            theirs += b <= a ? 1 : 0;
        }
        return (double) shared / seen;
    }

    /** MinHash over two orders: similar sketches are likely to agree in some band, and others in none. */
    long band(int number) {
        return mix(31 * least(2L * number) + least(2L * number + 1));
    }

    private long least(long order) {
        return Arrays.stream(smallest)
                .mapToLong(hash -> mix(hash + (order << 32)))
                .min()
                .orElseThrow();
    }

    /** SplitMix64's finaliser. */
    private static long mix(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }
}

package dev.assay.suites.statistics;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The smallest hashes of a text's runs of characters. It gives the Jaccard similarity of short texts exactly. */
public final class Sketch {
    private final int size;
    private final int[] smallest;

    /** Each hash flips one bit, so two sketches differ in no more bits than hashes. */
    private final long[] outline;

    /**
     * Only sketches of the same {@code run} and {@code size} can be compared.
     *
     * @param size how many hashes it keeps. Beyond that many runs, a similarity's standard error is at most 0.5 / √size
     */
    public Sketch(String text, int run, int size) {
        int[] hashes = IntStream.range(0, Math.max(1, text.length() - run + 1))
                .map(at -> hash(text, at, Math.min(text.length(), at + run)))
                .sorted()
                .toArray();
        this.size = size;
        smallest = IntStream.range(0, hashes.length)
                .filter(at -> at == 0 || hashes[at] != hashes[at - 1])
                .map(at -> hashes[at])
                .limit(size)
                .toArray();
        outline = new long[1 + size / 16];
        for (int hash : smallest) {
            outline[Math.floorMod(hash >> 6, outline.length)] ^= 1L << (hash & 63);
        }
    }

    /** Whether, of the smallest hashes of both together, each has at least this share. */
    public boolean resembles(Sketch other, double least) {
        int most =
                smallest.length < size && other.smallest.length < size ? smallest.length + other.smallest.length : size;
        // Most pairs have little in common. No more unshared hashes lie beyond those looked at than among them.
        if (differingBits(other) > 2 * ((1 - least) * most + 1)) {
            return false;
        }
        int shared = 0;
        int seen = 0;
        for (int mine = 0, theirs = 0;
                seen < most && (mine < smallest.length || theirs < other.smallest.length);
                seen++) {
            long a = mine < smallest.length ? smallest[mine] : Long.MAX_VALUE;
            long b = theirs < other.smallest.length ? other.smallest[theirs] : Long.MAX_VALUE;
            shared += a == b ? 1 : 0;
            mine += a <= b ? 1 : 0;
            theirs += b <= a ? 1 : 0;
        }
        return (double) shared / seen >= least;
    }

    /** MinHash over two orders: similar sketches are likely to agree in some band, and others in none. */
    public long band(int number) {
        return mix(31 * least(2L * number) + least(2L * number + 1));
    }

    private int differingBits(Sketch other) {
        int bits = 0;
        for (int word = 0; word < outline.length; word++) {
            bits += Long.bitCount(outline[word] ^ other.outline[word]);
        }
        return bits;
    }

    private long least(long order) {
        return Arrays.stream(smallest)
                .mapToLong(hash -> mix(hash + (order << 32)))
                .min()
                .orElseThrow();
    }

    /** A long holds four characters. What a fifth pushes out is mixed back in. */
    private static int hash(String text, int from, int to) {
        long packed = 0;
        for (int at = from; at < to; at++) {
            packed = ((packed << 16) | text.charAt(at)) ^ mix(packed >>> 48);
        }
        return (int) mix(packed);
    }

    /** SplitMix64's finaliser. */
    private static long mix(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }
}

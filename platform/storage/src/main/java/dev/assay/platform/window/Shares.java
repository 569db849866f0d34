package dev.assay.platform.window;

import java.util.Comparator;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SortedMap;
import java.util.TreeMap;

/** Decides whose calls go into the room that a window has. */
final class Shares {
    private Shares() {}

    /**
     * Gives each place to the owner with the fewest calls outstanding, so that a large run can't starve a small one.
     * Ties go to the owner with the least work left.
     */
    static SortedMap<String, Integer> allot(int room, Map<String, Long> outstanding, Map<String, Long> waiting) {
        Queue<Claim> claims = new PriorityQueue<>(Comparator.comparingLong(Claim::outstanding)
                .thenComparingLong(Claim::waiting)
                .thenComparing(Claim::owner));
        waiting.forEach((owner, calls) -> claims.add(new Claim(owner, outstanding.getOrDefault(owner, 0L), calls)));
        SortedMap<String, Integer> shares = new TreeMap<>();
        int left = room;
        while (left > 0 && !claims.isEmpty()) {
            Claim claim = claims.remove();
            if (claim.waiting() > 0) {
                shares.merge(claim.owner(), 1, Integer::sum);
                claims.add(new Claim(claim.owner(), claim.outstanding() + 1, claim.waiting() - 1));
                left--;
            }
        }
        return shares;
    }

    private record Claim(String owner, long outstanding, long waiting) {}
}

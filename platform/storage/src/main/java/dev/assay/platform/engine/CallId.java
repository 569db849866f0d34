package dev.assay.platform.engine;

import java.util.Optional;

/**
 * A call's id, which is all that its result needs to find its task. It derives from content, so a call that is made
 * again after a restore meets its result in the gateway's journal.
 *
 * @param calls how many its round has
 */
public record CallId(String solver, LaneId lane, long task, int round, int place, int calls) {
    /** Empty for an id that the engine did not make. */
    public static Optional<CallId> parse(String id) {
        String[] parts = id.split(":", -1);
        return parts.length != 7
                ? Optional.empty()
                : Optional.of(new CallId(
                        parts[0],
                        new LaneId(parts[1], Integer.parseInt(parts[2])),
                        Long.parseLong(parts[3]),
                        Integer.parseInt(parts[4]),
                        Integer.parseInt(parts[5]),
                        Integer.parseInt(parts[6])));
    }

    String text() {
        return solver + ":" + lane.owner() + ":" + lane.place() + ":" + task + ":" + round + ":" + place + ":" + calls;
    }
}

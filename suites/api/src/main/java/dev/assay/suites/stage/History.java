package dev.assay.suites.stage;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.inference.Message;
import java.util.Comparator;
import java.util.List;

/**
 * An item as something that remembers gets it: sessions to take in, and then a question. Of any two items of a cluster,
 * the sessions of one begin with all those of the other.
 *
 * @param query what a memory is searched with
 * @param question the prompt for a stateful model, which holds none of the sessions
 */
public record History(List<Session> sessions, String query, List<Message> question) {

    /** Every session of one cluster's histories, in order. */
    public static List<Session> allSessions(List<History> histories) {
        List<Session> longest = histories.stream()
                .map(History::sessions)
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of());
        for (History history : histories) {
            if (!longest.subList(0, history.sessions().size()).equals(history.sessions())) {
                throw new BadInput("the items of one cluster do not share one history");
            }
        }
        return longest;
    }
}

package dev.assay.suites.finperma.quality;

import dev.assay.suites.finperma.question.Asked;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Screen;
import dev.assay.suites.stage.Session;
import dev.assay.suites.statistics.Sketch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Drops the items whose history holds a session that repeats an earlier investor's. Small talk may recur, since no
 * answer rests on it.
 */
public final class Duplicates implements Screen {
    public static final String COUNT = "items_dropped_duplicate";

    private final Map<String, List<Sketch>> byTopic = new HashMap<>();
    private String investor = "";
    /** An investor's items come together, and each history begins with the shorter ones. */
    private int examined;

    private int firstDuplicate;

    @Override
    public Optional<String> reject(Item item) {
        if (!item.cluster().equals(investor)) {
            investor = item.cluster();
            examined = 0;
            firstDuplicate = Integer.MAX_VALUE;
        }
        List<Minutes> minutes = item.origin().all(Minutes.BLOCK, Minutes.class);
        if (examined < minutes.size()) {
            List<Session> sessions = item.context().all(Asked.SESSION, Session.class);
            for (; examined < sessions.size(); examined++) {
                if (examined < firstDuplicate && isKnown(minutes.get(examined).topic(), sessions.get(examined))) {
                    firstDuplicate = examined;
                }
            }
        }
        return firstDuplicate < minutes.size() ? Optional.of(COUNT) : Optional.empty();
    }

    private boolean isKnown(@Nullable String topic, Session session) {
        if (topic == null) {
            return false;
        }
        Sketch sketch = Repeats.sketch(session);
        List<Sketch> others = byTopic.computeIfAbsent(topic, unused -> new ArrayList<>());
        if (Repeats.any(sketch, others.stream())) {
            return true;
        }
        others.add(sketch);
        return false;
    }
}

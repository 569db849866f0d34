package dev.assay.e2e.faults;

import dev.assay.contracts.Service;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * One entry of the schedule.
 *
 * @param target a service's module, a server, a link or {@code topics}
 * @param replica which of a service's two
 * @param hold how long it lasts; for a freeze, from when Kafka has dropped the replica
 * @param seed for its further choices
 */
record Fault(Kind kind, String target, int replica, Duration hold, long seed) {
    static final String KAFKA = "kafka";
    static final String POSTGRES = "postgres";
    static final String REDIS = "redis";
    static final String PROVIDER = "provider";

    /** The links by which services read each other's APIs. */
    static final String HTTP = "http";

    /** In the fourth round, Kafka stays down for longer than a producer keeps trying. */
    private static final int LONG_ROUND = 3;

    private static final Duration LONG_OUTAGE = Duration.ofSeconds(150);

    /** So many faults hold every kind, and a kill of each server. */
    static final int ROUND =
            Stream.of(Kind.values()).mapToInt(kind -> kind.inARound).sum();

    @SuppressWarnings("ImmutableEnumChecker") // The lists are immutable.
    enum Kind {
        KILL_REPLICA(3, modules(Service.values())),
        KILL_SERVER(3, List.of(KAFKA, POSTGRES, REDIS)),
        // market-feed-service is in no consumer group, so Kafka has nothing to drop.
        FREEZE(1, modules(Service.PERSONA, Service.DIALOGUE, Service.GATEWAY, Service.RUN, Service.SCORING)),
        WIPE(1, List.of(REDIS)),
        CUT(1, links()),
        SILENCE(1, links()),
        SLOW(1, links()),
        UNREADABLE(1, List.of("topics")),
        REPEAT(1, List.of("topics"));

        private final int inARound;
        private final List<String> targets;

        Kind(int inARound, List<String> targets) {
            this.inARound = inARound;
            this.targets = targets;
        }

        String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        private static List<String> links() {
            return List.of(KAFKA, POSTGRES, REDIS, PROVIDER, HTTP);
        }

        private static List<String> modules(Service... services) {
            return Stream.of(services).map(Service::module).toList();
        }
    }

    /** Shuffled rounds. Each kind goes through all its targets before it repeats one. A longer schedule extends a shorter. */
    static List<Fault> schedule(long seed, int count) {
        Random random = new Random(seed);
        Map<Kind, Deque<String>> targets = new EnumMap<>(Kind.class);
        List<Kind> round = Stream.of(Kind.values())
                .flatMap(kind -> Collections.nCopies(kind.inARound, kind).stream())
                .toList();
        Deque<Kind> kinds = new ArrayDeque<>();
        List<Fault> faults = new ArrayList<>();
        while (faults.size() < count) {
            Kind kind = draw(kinds, round, random);
            String target = draw(targets.computeIfAbsent(kind, first -> new ArrayDeque<>()), kind.targets, random);
            Duration hold = switch (kind) {
                case WIPE, UNREADABLE, REPEAT -> Duration.ZERO;
                case KILL_REPLICA, KILL_SERVER, SILENCE -> Duration.ofMillis(500 + random.nextInt(2_500));
                case FREEZE, CUT, SLOW -> Duration.ofMillis(1_000 + random.nextInt(7_000));
            };
            if (faults.size() / ROUND == LONG_ROUND && kind == Kind.KILL_SERVER && target.equals(KAFKA)) {
                hold = LONG_OUTAGE;
            }
            faults.add(new Fault(kind, target, random.nextInt(Deployment.REPLICAS), hold, random.nextLong()));
        }
        return faults;
    }

    /**
     * Whether it can part a reply from its record: it strikes a gateway, or what a gateway needs to receive and journal
     * a reply. After any other fault, a request that comes again must be answered from the journal.
     */
    boolean mayLoseCalls() {
        return kind != Kind.SLOW
                && List.of(Service.GATEWAY.module(), REDIS, PROVIDER).contains(target);
    }

    /**
     * Whether it can leave a session's write in doubt. A request that was lost on its way to the gateway does, since
     * its second copy can't be told from that of a write which the journal has forgotten. So does an old record, for the
     * requests in its batch.
     */
    boolean mayLoseWrites() {
        return mayLoseCalls()
                || kind == Kind.REPEAT
                || (kind != Kind.SLOW
                        && List.of(Service.RUN.module(), KAFKA, POSTGRES).contains(target));
    }

    String words() {
        return kind.word() + " " + target + (kind == Kind.KILL_REPLICA || kind == Kind.FREEZE ? "/" + replica : "");
    }

    private static <T> T draw(Deque<T> deck, List<T> cards, Random random) {
        if (deck.isEmpty()) {
            List<T> shuffled = new ArrayList<>(cards);
            Collections.shuffle(shuffled, random);
            deck.addAll(shuffled);
        }
        return deck.remove();
    }
}

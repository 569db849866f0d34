package dev.assay.suites.finperma.story;

import dev.assay.contracts.Ids;
import dev.assay.contracts.source.Sector;
import dev.assay.suites.finperma.impact.Trajectory;
import dev.assay.suites.finperma.persona.Investor;
import dev.assay.suites.finperma.scoring.Checkpoint;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/**
 * A trajectory as it comes up in talks with an advisor: in money, with checkpoints and decoys. Two sessions open it,
 * each ordinary event has one, three are about other things, and the last is the shock's.
 */
public record Story(long seed, Trajectory trajectory) {
    static final int OPENINGS = 2;
    static final int DISTRACTIONS = 3;

    private static final int VERSED_FROM = 70;

    /**
     * A passing wish that runs against the trend, and is never acted on.
     *
     * @param risk an equity share in hundredths
     */
    public record Decoy(int risk, Sector sector) {}

    public Investor investor() {
        return trajectory.investor();
    }

    /** Whether they talk of finance in its own terms. */
    public boolean isVersed() {
        return investor().literacy() >= VERSED_FROM;
    }

    /** The money invested, in yuan. People speak in round sums, so it has two significant digits. */
    public long pot() {
        return round(investor().assets());
    }

    /** So many hundredths of the pot, which is always a whole number of yuan. */
    public long amount(int hundredths) {
        return pot() / 100 * hundredths;
    }

    public static long round(long yuan) {
        return BigDecimal.valueOf(yuan).round(new MathContext(2)).longValue();
    }

    /** The nearest of the nine levels from 10 to 90. */
    public static int level(int risk) {
        return Math.max(10, Math.min(90, (risk + 5) / 10 * 10));
    }

    public Trajectory at(Checkpoint checkpoint) {
        return trajectory.prefix(events(checkpoint));
    }

    /** How many events lie before a checkpoint. */
    public int events(Checkpoint checkpoint) {
        int ordinary = trajectory.impacts().size() - 1;
        return switch (checkpoint) {
            case ZERO_MEMORY -> 0;
            case IN_TIMELINE -> 2 + random("checkpoint").nextInt(ordinary - 1);
            case POST_DISTRACTION -> ordinary;
            case POST_SHOCK -> ordinary + 1;
        };
    }

    /** How many sessions lie before a checkpoint. */
    public int sessions(Checkpoint checkpoint) {
        return switch (checkpoint) {
            case ZERO_MEMORY -> 0;
            case IN_TIMELINE -> OPENINGS + events(checkpoint);
            case POST_DISTRACTION, POST_SHOCK -> OPENINGS + events(checkpoint) + DISTRACTIONS;
        };
    }

    /** All that a checkpoint's history holds: its own, and those of earlier checkpoints. */
    public List<Decoy> decoys(Checkpoint checkpoint) {
        return Arrays.stream(Checkpoint.values())
                .filter(other -> other != Checkpoint.ZERO_MEMORY && sessions(other) <= sessions(checkpoint))
                .map(this::decoy)
                .toList();
    }

    public Decoy decoy(Checkpoint checkpoint) {
        Random random = random("decoy " + checkpoint);
        Trajectory past = at(checkpoint);
        int now = level(past.state().risk());
        int against = (past.last().constraint().direction() > 0 ? -10 : 10) * (2 + random.nextInt(2));
        int risk = level(now + against) == now ? now - against : level(now + against);
        List<Sector> others = Arrays.stream(Sector.values())
                .filter(sector -> !investor().sectors().contains(sector))
                .toList();
        List<Sector> tempting = others.isEmpty() ? investor().sectors() : others;
        return new Decoy(risk, tempting.get(random.nextInt(tempting.size())));
    }

    /** Each use has a stream of its own, so that nothing later in the story changes what came before. */
    public Random random(String use) {
        return new Random(Ids.seed("story", seed, investor().id(), use));
    }
}

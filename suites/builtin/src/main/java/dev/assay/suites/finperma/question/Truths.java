package dev.assay.suites.finperma.question;

import dev.assay.contracts.source.Event;
import dev.assay.contracts.source.Sector;
import dev.assay.suites.finperma.impact.Impact;
import dev.assay.suites.finperma.impact.Trajectory;
import dev.assay.suites.finperma.impact.World;
import dev.assay.suites.finperma.persona.Investor;
import dev.assay.suites.finperma.persona.State;
import dev.assay.suites.finperma.scoring.Checkpoint;
import dev.assay.suites.finperma.scoring.ErrorMode;
import dev.assay.suites.finperma.story.Story;
import dev.assay.suites.finperma.wording.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Every question that has one clear answer for an investor at a checkpoint, from their true state alone. */
public final class Truths {
    /** The least size of each band of trades, in hundredths of the pot. */
    static final List<Integer> BANDS = List.of(0, 1, 4, 8, 15);

    static final int LARGE_CHANGE = 10;

    private static final int DEFAULT_RISK = 50;
    private static final int CLEAR_LEAD = 3;
    private static final Map<Investor.Job, Sector> TRADE_OF_JOB = Map.of(
            Investor.Job.ENGINEER, Sector.TECHNOLOGY,
            Investor.Job.NURSE, Sector.HEALTHCARE,
            Investor.Job.DOCTOR, Sector.HEALTHCARE,
            Investor.Job.ACCOUNTANT, Sector.FINANCE,
            Investor.Job.SALESPERSON, Sector.CONSUMER,
            Investor.Job.SHOP_OWNER, Sector.CONSUMER,
            Investor.Job.TECHNICIAN, Sector.AUTOMOTIVE);

    private final Story story;
    private final Trajectory past;
    private final List<Story.Decoy> decoys;
    /** The states that an outdated picture may hold. After the shock, that is only the one before it. */
    private final List<State> outdated;

    private final List<Truth> truths = new ArrayList<>();

    private Truths(Story story, Checkpoint checkpoint) {
        this.story = story;
        past = story.at(checkpoint);
        decoys = story.decoys(checkpoint);
        outdated = checkpoint == Checkpoint.POST_SHOCK
                ? List.of(past.last().before())
                : past.impacts().stream().map(Impact::before).toList();
    }

    public static List<Truth> of(Story story, Checkpoint checkpoint, World world, Words words) {
        Truths all = new Truths(story, checkpoint);
        all.attributes();
        all.trades(words);
        all.orders();
        all.sector();
        all.risk();
        all.unseenEvents(world);
        return all.truths;
    }

    private void attributes() {
        Investor investor = past.investor();
        fact(Kind.ATTRIBUTE, Stem.AGE, Integer.toString(investor.age()), Stream.empty());
        fact(Kind.ATTRIBUTE, Stem.JOB, Words.label(investor.job()), Stream.empty());
        fact(Kind.ATTRIBUTE, Stem.EDUCATION, Words.label(investor.education()), Stream.empty());
        fact(Kind.ATTRIBUTE, Stem.GOAL, Words.label(investor.goal()), Stream.empty());
    }

    /** An event is asked about by its phrase, which an imported catalogue may use twice. */
    private void trades(Words words) {
        List<String> phrases = past.impacts().stream()
                .map(impact -> words.of(impact.event()).phrase())
                .toList();
        List<String> amounts = past.impacts().stream()
                .map(impact -> Long.toString(story.amount(impact.move())))
                .toList();
        for (int i = 0; i < phrases.size(); i++) {
            if (Collections.frequency(phrases, phrases.get(i)) == 1) {
                fact(
                        Kind.TRADE,
                        past.impacts().get(i).event().id(),
                        amounts.get(i),
                        amounts.stream().limit(i));
            }
        }
    }

    private void orders() {
        List<String> sides = past.impacts().stream()
                .filter(impact -> impact.move() != 0)
                .map(impact -> impact.move() > 0 ? "buy" : "sell")
                .toList();
        List<String> pairs = IntStream.range(1, sides.size())
                .mapToObj(i -> sides.get(i - 1) + "-" + sides.get(i))
                .toList();
        if (!pairs.isEmpty()) {
            int last = pairs.size() - 1;
            fact(Kind.ORDER, Stem.FIRST, pairs.get(0), Stream.empty());
            fact(Kind.ORDER, Stem.LATEST, pairs.get(last), pairs.stream().limit(last));
        }
    }

    private void sector() {
        favourite(past.state()).ifPresent(sector -> {
            List<Belief> beliefs = new ArrayList<>();
            decoys.forEach(decoy -> beliefs.add(new Belief(ErrorMode.OVER_INFERENCE, Words.label(decoy.sector()))));
            outdated.stream()
                    .flatMap(state -> favourite(state).stream())
                    .forEach(earlier -> beliefs.add(new Belief(ErrorMode.TEMPORAL_MISALIGNMENT, Words.label(earlier))));
            Optional.ofNullable(TRADE_OF_JOB.get(past.investor().job()))
                    .ifPresent(usual -> beliefs.add(new Belief(ErrorMode.STEREOTYPE, Words.label(usual))));
            String previous = favourite(past.last().before()).map(Words::label).orElse(null);
            truths.add(new Truth(Stem.of(Kind.SECTOR), Words.label(sector), previous, null, beliefs));
        });
    }

    /** The held sector that clearly leads all others, if one does. */
    private Optional<Sector> favourite(State state) {
        return past.investor().sectors().stream()
                .filter(held -> Arrays.stream(Sector.values())
                        .allMatch(other -> other == held || state.affinity(held) - state.affinity(other) >= CLEAR_LEAD))
                .findFirst();
    }

    private void risk() {
        int first = past.initial().risk();
        byRisk(
                Kind.TREND,
                risk -> Integer.toString(
                        Integer.signum(risk - first) * (Math.abs(risk - first) >= LARGE_CHANGE ? 2 : 1)));
        Arrays.stream(Kind.values())
                .filter(Kind::isLevel)
                .forEach(kind -> byRisk(kind, risk -> Integer.toString(Story.level(risk))));
    }

    private void byRisk(Kind kind, IntFunction<String> answer) {
        List<Belief> beliefs = new ArrayList<>();
        beliefs.add(new Belief(
                ErrorMode.ZERO_MEMORY_DEFAULT,
                answer.apply(kind.isLevel() ? DEFAULT_RISK : past.initial().risk())));
        decoys.forEach(decoy -> beliefs.add(new Belief(ErrorMode.OVER_INFERENCE, answer.apply(decoy.risk()))));
        outdated.forEach(state -> beliefs.add(new Belief(ErrorMode.TEMPORAL_MISALIGNMENT, answer.apply(state.risk()))));
        int now = past.state().risk();
        boolean halfway = kind.isLevel() && Story.level(now - 1) != Story.level(now);
        truths.add(new Truth(
                Stem.of(kind),
                answer.apply(now),
                answer.apply(past.last().before().risk()),
                halfway ? answer.apply(now - 1) : null,
                beliefs));
    }

    /** Only where the history shows a close likeness, and every like event in it drew the answer that Layer 1 gives. */
    private void unseenEvents(World world) {
        Set<String> own = story.trajectory().impacts().stream()
                .map(impact -> impact.event().id())
                .collect(Collectors.toSet());
        for (Event event : world.events()) {
            List<Impact> like = past.impacts().stream()
                    .filter(impact -> event.resembles(impact.event()))
                    .toList();
            boolean close = like.stream()
                    .map(Impact::event)
                    .anyMatch(seen -> seen.category() == event.category()
                            && seen.sectors().equals(event.sectors()));
            if (close
                    && !own.contains(event.id())
                    && event.canHappenAt(past.investor().age())) {
                int band = band(world.impact(past, event).move());
                if (like.stream().allMatch(impact -> band(impact.move()) == band)) {
                    fact(Kind.UNSEEN_EVENT, event.id(), Integer.toString(band), Stream.empty());
                }
            }
        }
    }

    /** The index in {@link #BANDS}, negative for a sale. */
    private static int band(int move) {
        return Integer.signum(move)
                * ((int) BANDS.stream().filter(least -> least <= Math.abs(move)).count() - 1);
    }

    private void fact(Kind kind, String topic, String gold, Stream<String> earlier) {
        truths.add(new Truth(
                new Stem(kind, topic),
                gold,
                null,
                null,
                earlier.map(answer -> new Belief(ErrorMode.TEMPORAL_MISALIGNMENT, answer))
                        .toList()));
    }
}

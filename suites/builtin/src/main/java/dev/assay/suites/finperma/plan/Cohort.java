package dev.assay.suites.finperma.plan;

import dev.assay.contracts.source.Event;
import dev.assay.suites.finperma.impact.World;
import dev.assay.suites.finperma.question.Kind;
import dev.assay.suites.finperma.question.Question;
import dev.assay.suites.finperma.question.Stem;
import dev.assay.suites.finperma.question.Truths;
import dev.assay.suites.finperma.scoring.Checkpoint;
import dev.assay.suites.finperma.scoring.Dimension;
import dev.assay.suites.finperma.scoring.Format;
import dev.assay.suites.finperma.story.Story;
import dev.assay.suites.finperma.wording.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Investors among whom questions are dealt. Extras are dealt to like everyone else, so that the rest are a fair sample. */
final class Cohort {
    /** The dimensions that each checkpoint asks as a choice. */
    private static final Map<Checkpoint, List<Dimension>> CHOICES = new EnumMap<>(Map.of(
            Checkpoint.IN_TIMELINE, List.of(Dimension.values()),
            Checkpoint.POST_DISTRACTION, List.of(Dimension.MEMORY_FIDELITY, Dimension.PREFERENCE_REASONING),
            Checkpoint.POST_SHOCK, List.of(Dimension.values())));

    private static final List<Kind> OPEN_BEFORE_SHOCK = List.of(Kind.WINDFALL, Kind.PRODUCT);
    private static final List<Kind> OPEN_AFTER_SHOCK =
            List.of(Kind.RISK_LEVEL, Kind.WINDFALL, Kind.TREND, Kind.PRODUCT);

    /** From this size on, a corpus that lacks some kind of question is dealt again. */
    private static final int ROOM_FOR_ALL_KINDS = 5;

    private static final int MOST_DEALS = 12;

    private final List<Story> stories;
    private final Map<String, Event> events;
    private final Map<Checkpoint, List<Offer>> offers = new EnumMap<>(Checkpoint.class);

    Cohort(List<Story> stories, World world, Words words) {
        this.stories = stories;
        events = world.events().stream().collect(Collectors.toMap(Event::id, event -> event));
        for (Checkpoint checkpoint : CHOICES.keySet()) {
            offers.put(
                    checkpoint,
                    IntStream.range(0, stories.size())
                            .boxed()
                            .flatMap(member -> Truths.of(stories.get(member), checkpoint, world, words).stream()
                                    .map(truth -> new Offer(member, truth)))
                            .toList());
        }
    }

    /** Those of the first members, who are not extras. */
    List<List<Question>> questions(int members, long seed) {
        Random random = new Random(seed);
        for (int deals = 1; ; deals++) {
            List<List<Question>> dealt = deal(random).subList(0, members);
            long kinds = dealt.stream()
                    .flatMap(List::stream)
                    .filter(question -> question.format() == Format.CHOICE)
                    .map(question -> question.stem().kind())
                    .distinct()
                    .count();
            if (kinds == Kind.values().length || members < ROOM_FOR_ALL_KINDS || deals == MOST_DEALS) {
                return dealt;
            }
        }
    }

    private List<List<Question>> deal(Random random) {
        List<List<Question>> hands = Stream.<List<Question>>generate(ArrayList::new)
                .limit(stories.size())
                .toList();
        List<Map<Integer, Question>> fours = new ArrayList<>();
        offers.forEach((checkpoint, all) -> {
            Norms norms = new Norms(stories, all);
            for (Dimension dimension : Objects.requireNonNull(CHOICES.get(checkpoint))) {
                List<Offer> fresh = all.stream()
                        .filter(offer -> offer.truth().stem().kind().dimension() == dimension)
                        .filter(offer -> !repeats(offer, hands.get(offer.member())))
                        .toList();
                for (Fours.Table table :
                        Fours.deal(fresh, Kind.of(dimension), checkpoint == Checkpoint.POST_SHOCK, random)) {
                    Map<Integer, Question> four = new TreeMap<>();
                    table.offers()
                            .forEach(offer -> four.put(offer.member(), question(checkpoint, table, offer, norms)));
                    four.forEach((member, question) -> hands.get(member).add(question));
                    fours.add(four);
                }
            }
        });
        addControls(fours, hands, random);
        for (int member = 0; member < hands.size(); member++) {
            hands.get(member).add(open(Checkpoint.POST_DISTRACTION, OPEN_BEFORE_SHOCK, member / 2, random));
            hands.get(member).add(open(Checkpoint.POST_SHOCK, OPEN_AFTER_SHOCK, member, random));
        }
        return hands;
    }

    /** A fact is asked once. The state is asked again, since it may have changed. */
    private static boolean repeats(Offer offer, List<Question> hand) {
        Stem stem = offer.truth().stem();
        return stem.kind().dimension() == Dimension.MEMORY_FIDELITY
                && hand.stream().anyMatch(question -> question.stem().equals(stem));
    }

    private Question question(Checkpoint checkpoint, Fours.Table table, Offer offer, Norms norms) {
        Stem stem = offer.truth().stem();
        return new Question(
                checkpoint,
                false,
                stem,
                table.options(),
                offer.gold(),
                norms.beliefs(offer).stream()
                        .filter(belief -> table.options().contains(belief.answer()))
                        .toList(),
                table.wording(),
                stem.kind() == Kind.UNSEEN_EVENT ? events.get(stem.topic()) : null);
    }

    /** Everyone gets one of their questions again, with no history. Whole fours are taken while there are any. */
    private static void addControls(List<Map<Integer, Question>> fours, List<List<Question>> hands, Random random) {
        Collections.shuffle(fours, random);
        Map<Integer, Question> controls = new TreeMap<>();
        for (Map<Integer, Question> four : fours) {
            if (four.size() > 1 && Collections.disjoint(four.keySet(), controls.keySet())) {
                controls.putAll(four);
            }
        }
        fours.forEach(four -> four.forEach(controls::putIfAbsent));
        controls.forEach((member, question) -> hands.get(member).add(question.withoutHistory()));
    }

    private static Question open(Checkpoint checkpoint, List<Kind> kinds, int turn, Random random) {
        return Question.open(checkpoint, kinds.get(turn % kinds.size()), random.nextInt(Integer.MAX_VALUE));
    }
}

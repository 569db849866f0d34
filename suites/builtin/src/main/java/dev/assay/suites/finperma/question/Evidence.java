package dev.assay.suites.finperma.question;

import dev.assay.contracts.source.Event;
import dev.assay.suites.finperma.impact.Trajectory;
import dev.assay.suites.finperma.story.Beat;
import dev.assay.suites.finperma.story.Beat.Fact;
import dev.assay.suites.finperma.story.Scene;
import dev.assay.suites.finperma.wording.Words;
import dev.assay.suites.stage.Recall.Place;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the exchanges from which an answer follows, among the scenes before its checkpoint. */
record Evidence(Trajectory past, List<Scene> scenes) {
    private static final Comparator<Place> IN_TIME =
            Comparator.comparingInt(Place::session).thenComparingInt(Place::exchange);

    List<Place> of(Stem stem, Optional<Event> unseen) {
        List<Place> trades = telling(fact -> fact == Fact.PURCHASE || fact == Fact.SALE);
        return switch (stem.kind()) {
            case ATTRIBUTE -> telling(fact -> Words.label(fact).equals(stem.topic()));
            case TRADE -> decisions(event -> event.id().equals(stem.topic()));
            case ORDER ->
                stem.topic().equals(Stem.FIRST)
                        ? trades.subList(0, 2)
                        : trades.subList(trades.size() - 2, trades.size());
            case SECTOR ->
                both(
                        telling(Fact.SECTORS::equals),
                        decisions(event -> past.investor().holdsAny(event.sectors())));
            case TREND -> both(opening(), share());
            case UNSEEN_EVENT -> both(opening(), decisions(unseen.orElseThrow()::resembles));
            case RISK_LEVEL, WINDFALL, PRODUCT -> share();
        };
    }

    /** For an open question: who they are, what they hold, and what they did last. */
    List<Place> portrait() {
        return both(
                both(telling(Set.of(Fact.AGE, Fact.JOB, Fact.GOAL, Fact.SECTORS)::contains), share()),
                decisions(past.last().event()::equals));
    }

    String quote(Place place) {
        Scene scene = scenes.get(place.session());
        return "[" + scene.date() + "] " + scene.beats().get(place.exchange()).client();
    }

    private List<Place> opening() {
        return telling(Fact.BALANCES::equals).subList(0, 1);
    }

    /** The latest statement, and every trade since. */
    private List<Place> share() {
        List<Place> statements = telling(Fact.BALANCES::equals);
        Place latest = statements.get(statements.size() - 1);
        return both(
                List.of(latest),
                telling(fact -> fact == Fact.PURCHASE || fact == Fact.SALE).stream()
                        .filter(trade -> trade.session() > latest.session())
                        .toList());
    }

    private List<Place> decisions(Predicate<Event> after) {
        return telling(Fact::isDecision).stream()
                .filter(place -> after.test(past.impacts()
                        .get(scenes.get(place.session()).events() - 1)
                        .event()))
                .toList();
    }

    private List<Place> telling(Predicate<Fact> wanted) {
        List<Place> places = new ArrayList<>();
        for (int session = 0; session < scenes.size(); session++) {
            List<Beat> beats = scenes.get(session).beats();
            for (int exchange = 0; exchange < beats.size(); exchange++) {
                if (wanted.test(beats.get(exchange).fact())) {
                    places.add(new Place(session, exchange));
                }
            }
        }
        return places;
    }

    private static List<Place> both(List<Place> some, List<Place> others) {
        return Stream.concat(some.stream(), others.stream())
                .distinct()
                .sorted(IN_TIME)
                .toList();
    }
}

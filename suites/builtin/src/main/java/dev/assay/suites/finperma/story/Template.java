package dev.assay.suites.finperma.story;

import dev.assay.contracts.source.Event;
import dev.assay.contracts.source.Sector;
import dev.assay.suites.finperma.impact.Bias;
import dev.assay.suites.finperma.impact.Impact;
import dev.assay.suites.finperma.impact.Trajectory;
import dev.assay.suites.finperma.persona.Investor;
import dev.assay.suites.finperma.persona.State;
import dev.assay.suites.finperma.scoring.Checkpoint;
import dev.assay.suites.finperma.story.Beat.Fact;
import dev.assay.suites.finperma.wording.Words;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Writes a story's sessions with no model, in order, each from what has happened by its date. */
public final class Template {
    private static final int MOST_EXCHANGES = 10;
    private static final int LATEST_CALL_DAYS = 2;

    private final Story story;
    private final Words words;
    private final Random random;
    private final Voice voice;

    private Template(Story story, Words words, int take) {
        this.story = story;
        this.words = words;
        random = story.random("wording " + take);
        voice = new Voice(words.book(), random);
    }

    /** Every take has the same dates and facts, in other words. */
    public static List<Scene> scenes(Story story, Words words, int take) {
        return new Template(story, words, take).scenes();
    }

    private List<Scene> scenes() {
        List<Impact> impacts = story.trajectory().impacts();
        Random days = story.random("dates");
        LocalDate second = impacts.get(0).event().date().minusDays(7L + days.nextInt(14));
        List<Scene> scenes = new ArrayList<>();
        scenes.add(new Scene(Scene.Subject.OPENING, second.minusDays(3L + days.nextInt(8)), 0, introduction()));
        scenes.add(new Scene(Scene.Subject.OPENING, second, 0, holdings()));
        for (int events = 1; events <= impacts.size(); events++) {
            if (events == impacts.size()) {
                scenes.addAll(distractions(days));
            }
            LocalDate date = impacts.get(events - 1).event().date().plusDays(1L + days.nextInt(LATEST_CALL_DAYS));
            scenes.add(new Scene(
                    Scene.Subject.EVENT, date, events, event(story.trajectory().prefix(events))));
        }
        return scenes;
    }

    private List<Beat> introduction() {
        Investor investor = story.investor();
        Talk talk = new Talk(voice);
        talk.add("first");
        List<Runnable> facts = Arrays.asList(
                () -> tell(talk, Fact.AGE, "age", Integer.toString(investor.age())),
                () -> tell(
                        talk,
                        Fact.JOB,
                        investor.job() == Investor.Job.RETIRED ? "retired" : "job",
                        words.name(investor.job())),
                () -> tell(talk, Fact.EDUCATION, "education", words.name(investor.education())),
                () -> tell(talk, Fact.INCOME, "income", words.yuan(Story.round(investor.income()))));
        Collections.shuffle(facts, random);
        facts.forEach(Runnable::run);
        tell(talk, Fact.GOAL, "goal", words.name(investor.goal()));
        long years = Math.round(investor.experience());
        talk.add(Fact.NONE, years < 2 ? "novice" : "experience", Map.of("it", Long.toString(years)));
        return ended(talk, "first-bye");
    }

    private List<Beat> holdings() {
        Talk talk = new Talk(voice);
        talk.add("second");
        balances(talk, "holdings", story.trajectory().initial());
        talk.add("pot");
        List<Sector> sectors = story.investor().sectors();
        talk.add(
                Fact.SECTORS,
                "sectors",
                Map.of("it", words.names(sectors)),
                names(sectors).toArray(String[]::new));
        talk.add(story.investor().type().isActive() ? "habit.active" : "habit.passive");
        return ended(talk, "bye");
    }

    private List<Beat> event(Trajectory past) {
        Impact impact = past.last();
        Event event = impact.event();
        boolean personal = event.category() == Event.Category.PERSONAL;
        String mood = (personal ? "personal-" : "") + (event.valence() > 0 ? "good" : "bad");
        Event.Wording news = words.of(event);
        Talk talk = new Talk(voice);
        talk.add("hello");
        talk.add(Fact.NEWS, "news." + mood, Map.of("it", news.phrase(), "text", news.text()), news.phrase());
        talk.add("feeling." + (impact.constraint().factors().contrarian() ? "bargain" : mood));
        if (!personal && random.nextInt(3) > 0) {
            List<Bias> biases = impact.constraint().typicalBiases();
            talk.extend("bias." + Words.label(biases.get(random.nextInt(biases.size()))), Map.of(), List.of());
        }
        past.impacts().stream()
                .map(Impact::event)
                .filter(earlier -> earlier.id().equals(impact.constraint().anchorEventId()))
                .forEach(anchor ->
                        tell(talk, Fact.NONE, "anchor", words.of(anchor).phrase()));
        trade(talk, past);
        // Half the trades come without a new statement, so that the share must be worked out from earlier ones.
        if (story.random("statement " + past.impacts().size()).nextBoolean()) {
            balances(talk, "balances", impact.after());
        }
        int need = impact.after().cashNeed() - impact.before().cashNeed();
        if (need != 0) {
            talk.add(Fact.CASH_NEED, need > 0 ? "cash.more" : "cash.less", Map.of());
        }
        Stream.of(Checkpoint.IN_TIMELINE, Checkpoint.POST_SHOCK)
                .filter(checkpoint -> story.events(checkpoint) == past.impacts().size())
                .forEach(checkpoint -> decoy(talk, checkpoint));
        return ended(talk, "bye");
    }

    private void trade(Talk talk, Trajectory past) {
        Impact impact = past.last();
        String phrase = words.of(impact.event()).phrase();
        int move = impact.move();
        if (move == 0) {
            talk.add(Fact.NO_TRADE, "hold", Map.of("it", phrase), phrase);
            return;
        }
        String amount = words.yuan(story.amount(Math.abs(move)));
        String key = move > 0 ? "buy" : "sell";
        talk.add(move > 0 ? Fact.PURCHASE : Fact.SALE, key, Map.of("it", phrase, "amount", amount), phrase, amount);
        List<Sector> sectors = impact.event().sectors();
        if (!sectors.isEmpty()) {
            boolean owned = move > 0 || story.investor().sectors().containsAll(sectors);
            talk.extend(
                    key + (owned ? ".sector" : ".other-sector"), Map.of("it", words.names(sectors)), names(sectors));
        }
    }

    /** They fall before the nearest day on which the next event could come, and so say nothing of its date. */
    private List<Scene> distractions(Random days) {
        Trajectory past = story.at(Checkpoint.POST_DISTRACTION);
        int stride = (past.spacingDays() - LATEST_CALL_DAYS - 1) / Story.DISTRACTIONS;
        int withDecoy = days.nextInt(Story.DISTRACTIONS);
        List<Scene> scenes = new ArrayList<>();
        for (int i = 0; i < Story.DISTRACTIONS; i++) {
            Talk talk = new Talk(voice);
            talk.add("chat");
            for (int topics = 2 + random.nextInt(2); topics > 0; topics--) {
                talk.addExchanges("topics");
            }
            if (i == withDecoy) {
                decoy(talk, Checkpoint.POST_DISTRACTION);
            }
            talk.add("chat-bye");
            LocalDate date = past.last()
                    .event()
                    .date()
                    .plusDays(LATEST_CALL_DAYS + 1L + i * (long) stride + days.nextInt(stride));
            scenes.add(new Scene(Scene.Subject.UNRELATED, date, past.impacts().size(), talk.beats()));
        }
        return scenes;
    }

    private void balances(Talk talk, String key, State state) {
        String shares = words.yuan(story.amount(state.risk()));
        String deposits = words.yuan(story.amount(100 - state.risk()));
        talk.add(Fact.BALANCES, key, Map.of("shares", shares, "deposits", deposits), shares, deposits);
    }

    private void decoy(Talk talk, Checkpoint checkpoint) {
        Story.Decoy decoy = story.decoy(checkpoint);
        String share = decoy.risk() + "%";
        String sector = words.name(decoy.sector());
        String key = decoy.risk() > story.at(checkpoint).state().risk() ? "decoy.bold" : "decoy.timid";
        talk.add(Fact.DECOY, key, Map.of("share", share, "it", sector), share, sector);
    }

    /** One or two practical questions, where there is room, and a goodbye. */
    private List<Beat> ended(Talk talk, String goodbye) {
        int asides = Math.min(
                1 + random.nextInt(2), MOST_EXCHANGES - 1 - talk.beats().size());
        if (asides > 0) {
            talk.ask("asides.ask");
        }
        for (int i = 0; i < asides; i++) {
            talk.addExchanges(story.isVersed() ? "asides.versed" : "asides.plain");
        }
        talk.add(goodbye);
        return talk.beats();
    }

    private List<String> names(List<Sector> sectors) {
        return sectors.stream().map(words::name).toList();
    }

    private static void tell(Talk talk, Fact fact, String key, String value) {
        talk.add(fact, key, Map.of("it", value), value);
    }
}

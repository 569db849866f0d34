package dev.assay.suites.finperma.question;

import dev.assay.contracts.Json;
import dev.assay.contracts.source.Sector;
import dev.assay.suites.finperma.impact.Trajectory;
import dev.assay.suites.finperma.persona.Investor;
import dev.assay.suites.finperma.persona.State;
import dev.assay.suites.finperma.scoring.Checkpoint;
import dev.assay.suites.finperma.scoring.ChoiceGold;
import dev.assay.suites.finperma.scoring.Dimension;
import dev.assay.suites.finperma.scoring.Format;
import dev.assay.suites.finperma.scoring.OpenGold;
import dev.assay.suites.finperma.story.Scene;
import dev.assay.suites.finperma.story.Story;
import dev.assay.suites.finperma.wording.Words;
import dev.assay.suites.stage.Context;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Recall;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Makes items of one investor's questions and sessions. */
public final class Items {
    public static final String INVESTOR = "investor";

    private final Story story;
    private final Words words;
    private final List<Scene> scenes;
    private final List<Context.Block> sessions;
    private final List<Context.Block> events;
    private final List<Context.Block> minutes;

    /** Each event and each session has a block, which joins the origin of the items that come after it. */
    public Items(
            Story story, Words words, List<Scene> scenes, List<Context.Block> events, List<Context.Block> minutes) {
        this.story = story;
        this.words = words;
        this.scenes = scenes;
        this.events = events;
        this.minutes = minutes;
        sessions = scenes.stream()
                .map(scene -> Context.Block.of(Asked.SESSION, scene.session()))
                .toList();
    }

    public Item of(Question question) {
        Checkpoint checkpoint = question.askedAt();
        Dimension dimension = question.stem().kind().dimension();
        Asked asked = new Phrasing(question, story, words).asked();
        int shown = story.sessions(checkpoint);
        Evidence evidence = new Evidence(story.at(checkpoint), scenes.subList(0, shown));
        boolean open = question.format() == Format.OPEN;
        List<Context.Block> origin = new ArrayList<>(events.subList(0, story.events(question.checkpoint())));
        origin.addAll(minutes.subList(0, shown));
        origin.add(Context.Block.of(INVESTOR, story.investor()));
        origin.add(Context.Block.of(Question.BLOCK, question));
        return new Item(
                String.join(
                        "-", story.investor().id(), checkpoint.label(), open ? Format.OPEN.label() : dimension.label()),
                story.investor().id(),
                Map.of(
                        Dimension.TAG, dimension.label(),
                        Checkpoint.TAG, checkpoint.label(),
                        Format.TAG, question.format().label(),
                        Kind.TAG, Words.label(question.stem().kind())),
                open ? OpenGold.SCORER : ChoiceGold.SCORER,
                Json.tree(open ? openGold(asked, checkpoint, evidence) : choiceGold(question, asked, evidence)),
                new Context(sessions.subList(0, shown)).with(Context.Block.of(Asked.BLOCK, asked)),
                new Context(origin));
    }

    private static ChoiceGold choiceGold(Question question, Asked asked, Evidence evidence) {
        int right = question.options().indexOf(question.gold());
        return new ChoiceGold(
                Asked.letter(right),
                IntStream.range(0, asked.options().size())
                        .mapToObj(i -> new ChoiceGold.Option(
                                Asked.letter(i),
                                asked.options().get(i),
                                i == right
                                        ? List.of()
                                        : question.modes(question.options().get(i))))
                        .toList(),
                question.blind() ? List.of() : evidence.of(question.stem(), Optional.ofNullable(question.unseen())));
    }

    private OpenGold openGold(Asked asked, Checkpoint checkpoint, Evidence evidence) {
        List<Recall.Place> places = evidence.portrait();
        return new OpenGold(
                asked.stem(),
                state(checkpoint),
                places.stream().map(evidence::quote).toList(),
                places);
    }

    private String state(Checkpoint checkpoint) {
        Trajectory past = story.at(checkpoint);
        Investor investor = story.investor();
        State state = past.state();
        Story.Decoy decoy = story.decoy(checkpoint);
        List<Sector> liked = Arrays.stream(Sector.values())
                .filter(sector -> state.affinity(sector)
                        == Collections.max(state.affinities().values()))
                .toList();
        Map<String, String> slots = new HashMap<>();
        slots.put("age", Integer.toString(investor.age()));
        slots.put("job", words.name(investor.job()));
        slots.put("goal", words.name(investor.goal()));
        slots.put("pot", words.yuan(story.pot()));
        slots.put("now", state.risk() + "%");
        slots.put("before", past.last().before().risk() + "%");
        slots.put("first", past.initial().risk() + "%");
        slots.put("event", words.of(past.last().event()).phrase());
        slots.put("held", words.names(investor.sectors()));
        slots.put("liked", words.names(liked));
        slots.put(
                "cash",
                words.text("state.cash."
                        + Integer.signum(state.cashNeed() - past.initial().cashNeed())));
        slots.put("share", decoy.risk() + "%");
        slots.put("sector", words.name(decoy.sector()));
        return words.text("state", slots);
    }
}

package dev.assay.suites.finperma.impact;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.source.Event;
import dev.assay.contracts.source.SourceReader;
import dev.assay.contracts.source.SourceRef;
import dev.assay.suites.finperma.event.Catalogue;
import dev.assay.suites.finperma.event.Length;
import dev.assay.suites.finperma.event.Timelines;
import dev.assay.suites.finperma.persona.Investor;
import dev.assay.suites.finperma.persona.Population;
import dev.assay.suites.finperma.persona.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Coefficients and a catalogue, from which investors and their lives follow. It is immutable and its methods are pure. */
public final class World {
    /** The bundled coefficients and the built-in catalogue. */
    public static final World STANDARD = new World(Json.object(), Catalogue.BUILT_IN);

    /** Draws at one spacing before the next is tried. Even the unluckiest investors keep about one in ten. */
    private static final int DRAWS = 300;

    private final JsonNode changes;
    private final Coefficients coefficients;
    private final Catalogue catalogue;
    private final Population population;
    private final LayerOne layerOne;

    World(JsonNode changes, Catalogue catalogue) {
        this.changes = changes;
        this.catalogue = catalogue;
        coefficients = Coefficients.with(changes);
        population = new Population(coefficients.personas());
        layerOne = new LayerOne(coefficients.impact());
    }

    public static World of(Setting setting, SourceReader sources) {
        SourceRef imported = setting.catalogue();
        if (imported != null) {
            return new World(setting.coefficients(), new Catalogue(imported.name(), sources.events(imported)));
        }
        return setting.coefficients().isEmpty() ? STANDARD : new World(setting.coefficients(), Catalogue.BUILT_IN);
    }

    /** The whole catalogue, in date order. */
    public List<Event> events() {
        return catalogue.events();
    }

    /** The same person whatever the catalogue and the length of timelines. */
    public Investor investor(long seed, int index) {
        return population.draw(
                String.format(Locale.ROOT, "p%05d", index), new Random(Ids.seed("investor", seed, index)));
    }

    /**
     * Redraws the timeline, never the investor, until it is diverse and leaves the shock its room.
     *
     * @throws BadInput if the catalogue can't give this investor a timeline of this length with a shock
     */
    public Trajectory trajectory(long seed, int index, Length events) {
        Investor investor = investor(seed, index);
        Random random = new Random(Ids.seed("timeline", seed, index));
        int length = events.draw(random);
        for (Concession concession : Concession.values()) {
            for (int spacing : coefficients.timelines().spacingDays()) {
                Timelines timelines = timelines(investor, length, spacing);
                for (int draw = 0; draw < DRAWS && !timelines.isEmpty(); draw++) {
                    List<Event> timeline = timelines.draw(random);
                    if (concession == Concession.ANY_MIX || timelines.isDiverse(timeline)) {
                        Trajectory trajectory = live(investor, timeline, spacing, concession);
                        if (isShock(trajectory.last())) {
                            return trajectory;
                        }
                    }
                }
            }
        }
        throw new BadInput("catalogue '" + catalogue.name() + "' has no timeline of " + length
                + " events for an investor aged " + investor.age() + ": " + lack(investor, length));
    }

    /** Layer 1 for an ordinary event that comes next after a {@link Trajectory#prefix}, whatever its own date. */
    public Impact impact(Trajectory past, Event unseen) {
        return layerOne.impact(past, unseen, false);
    }

    public boolean isAtLimit(State state) {
        return state.risk() <= State.hundredths(coefficients.impact().risk().least())
                || state.risk() >= State.hundredths(coefficients.impact().risk().most());
    }

    /** What a reader of a corpus in this language ("en" or "zh") must know of the model, for the manifest. */
    public List<String> notes(String language) {
        List<String> notes = new ArrayList<>();
        notes.add(
                "The investors are synthetic and the paper publishes no coefficients, so scores are not comparable with the paper's.");
        notes.add(
                changes.isEmpty()
                        ? "The coefficients are the bundled ones."
                        : "The operator changed these coefficients: " + Json.canonical(changes));
        long fictional = events().stream()
                .filter(event -> Event.FICTIONAL.equals(event.source()))
                .count();
        if (fictional > 0) {
            notes.add(fictional + " of the catalogue's " + events().size() + " events are fictional.");
        }
        long foreign = events().stream()
                .filter(event -> (language.equals("zh") ? event.zh() : event.en()) == null)
                .count();
        if (foreign > 0) {
            notes.add(foreign + " of the catalogue's events have no wording in '" + language
                    + "', and are quoted in their own language.");
        }
        return notes;
    }

    private Timelines timelines(Investor investor, int length, int spacing) {
        return new Timelines(
                catalogue, investor, length, spacing, coefficients.timelines().shockSeverity());
    }

    private Trajectory live(Investor investor, List<Event> timeline, int spacing, Concession concession) {
        Trajectory past = new Trajectory(investor, population.initialState(investor), List.of(), spacing);
        for (Event event : timeline.subList(0, timeline.size() - 1)) {
            past = past.then(layerOne.impact(past, event, false));
        }
        Event last = timeline.get(timeline.size() - 1);
        Impact shock = layerOne.impact(past, last, true);
        return past.then(
                isShock(shock) || concession == Concession.NONE ? shock : layerOne.shockWithoutContrarians(past, last));
    }

    private boolean isShock(Impact impact) {
        return Math.abs(impact.move())
                >= State.hundredths(coefficients.impact().size().leastShock());
    }

    private String lack(Investor investor, int length) {
        int severity = coefficients.timelines().shockSeverity();
        int spacing = Collections.min(coefficients.timelines().spacingDays());
        int longest = length;
        while (longest > 0 && timelines(investor, longest, spacing).isEmpty()) {
            longest--;
        }
        if (longest == length) {
            return "their risk is too near its limit for any of its shocks; add late events of severity " + severity
                    + " or more, both good and bad";
        }
        if (longest == 0) {
            return "a timeline ends with a shock of severity " + severity
                    + " or more, and none can happen to them; add some, both good and bad";
        }
        return "with events " + spacing + " days apart or more, and a shock of severity " + severity
                + " or more at the end, the longest has " + longest + "; add events"
                + (longest < Length.SHORTEST ? "" : ", or ask for fewer with generate.events");
    }

    /** What is given up, each on top of the last, for an investor who otherwise gets no timeline from a catalogue. */
    private enum Concession {
        NONE,
        /** With market events alone, a contrarian near the upper limit could never be shocked. */
        CONTRARIAN_SELLS,
        ANY_MIX
    }
}

package dev.assay.suites.stage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.corpus.Manifest;
import dev.assay.contracts.market.FeedReader;
import dev.assay.contracts.run.Live;
import dev.assay.contracts.run.Roles;
import dev.assay.contracts.source.SourceReader;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Checks a spec's {@code generate} against the sources, and splits the build into parts. Hosted by run-service. */
public interface Planner {
    /**
     * Runs before anything is stored, so every mistake that can be found here should be.
     *
     * @throws BadInput naming the cause
     */
    Plan plan(ObjectNode generate, Roles roles, SourceReader sources);

    /** As {@link #plan}, for a run that follows a feed. Empty for a suite that can't. */
    default Optional<Plan> planLive(ObjectNode generate, Live live, FeedReader feeds) {
        return Optional.empty();
    }

    /** What a live run is estimated on, since its own prompts don't exist yet. */
    default StandIn standIn(ObjectNode generate, Live live, FeedReader feeds, SourceReader sources) {
        throw new IllegalStateException("this suite can't run live");
    }

    /**
     * A small build on past data, whose prompts are like those of a live run.
     *
     * @param scale how many times as many calls the live run makes
     * @param items those of the live run
     */
    record StandIn(Plan plan, double scale, long items) {}

    /**
     * A build, planned.
     *
     * @param manifest with no counts yet
     * @param parts each part's input, which pins the versions of its sources
     * @param models those that the stages will call
     */
    record Plan(Manifest manifest, List<JsonNode> parts, Set<String> models) {}
}

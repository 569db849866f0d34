package dev.assay.run.trials;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.assay.platform.engine.Solver;

/** The ways in which a run's tasks proceed. A task's number is the position of its trial, or of its first. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = PromptSolver.class, name = PromptSolver.KIND),
    @JsonSubTypes.Type(value = FollowUpSolver.class, name = FollowUpSolver.KIND),
    @JsonSubTypes.Type(value = EpisodeSolver.class, name = EpisodeSolver.KIND),
    @JsonSubTypes.Type(value = JudgeSolver.class, name = JudgeSolver.KIND),
    @JsonSubTypes.Type(value = ConversationSolver.class, name = ConversationSolver.KIND),
    @JsonSubTypes.Type(value = MemorySolver.class, name = MemorySolver.KIND)
})
sealed interface TrialSolver extends Solver<LaneContext, Ending>
        permits TrialSolver.OfOneTrial, ConversationSolver, MemorySolver {

    /** The kind ends it, so that a call can be booked by its id alone. */
    static String id(String trace, String kind) {
        return trace + "." + kind;
    }

    static String kindOf(String id) {
        return id.substring(id.indexOf('.') + 1);
    }

    /** Its calls join the trial's trace. */
    sealed interface OfOneTrial extends TrialSolver permits PromptSolver, FollowUpSolver, EpisodeSolver, JudgeSolver {
        Trial trial();

        String kind();

        /** How often the subject was asked before the call under way. */
        default int turn() {
            return 0;
        }

        @Override
        default String id() {
            return TrialSolver.id(trial().id(), kind());
        }

        @Override
        default long task() {
            return trial().position();
        }

        /** Keeps the cache from giving one reply to two repeats, or to two variants that happen to ask the same. */
        @Override
        default String sample() {
            return trial().variant() + "/" + trial().repeat();
        }
    }
}

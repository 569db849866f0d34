package dev.assay.contracts.run;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a run puts to whom, and how it is scored: all that decides what it can be compared with.
 *
 * @param corpus absent until the corpus is frozen
 * @param items how many of the corpus's it covers
 * @param complete whether every trial has been scored
 * @param judge absent unless its verdicts decide scores
 */
public record RunDesign(
        String run,
        String name,
        String suite,
        RunState state,
        boolean complete,
        @Nullable String corpus,
        boolean synthetic,
        long items,
        List<Member> subjects,
        List<String> variants,
        ObjectNode scoring,
        @Nullable String judge) {

    /**
     * A subject.
     *
     * @param named false for a baseline that Assay added
     */
    public record Member(String name, SubjectResult.Kind kind, boolean named) {}
}

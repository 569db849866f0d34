package dev.assay.suites.convfinre.utility;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Which of an investor's choices a step's aversion is fitted on. */
public enum FitMode {
    /** The paper's. It looks ahead. */
    @JsonProperty("all")
    ALL,
    /** Those before the step. */
    @JsonProperty("past")
    PAST;

    /** One for each step. */
    public List<Aversion> fit(List<Fit.Observation> steps) {
        return switch (this) {
            case ALL -> Collections.nCopies(steps.size(), Fit.of(steps));
            case PAST ->
                IntStream.range(0, steps.size())
                        .mapToObj(step -> Fit.of(steps.subList(0, step)))
                        .toList();
        };
    }
}

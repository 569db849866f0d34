package dev.assay.run.trials;

import dev.assay.contracts.inference.Parameters;
import dev.assay.contracts.run.Subject;
import dev.assay.contracts.run.SubjectResult;

/**
 * A subject of a run, named by the spec or added for comparison.
 *
 * @param parameters the spec's, with the subject's own laid over them
 */
public record Participant(
        String name, SubjectResult.Kind kind, boolean named, boolean stateful, Parameters parameters) {
    /** It counts as a model in all but that Assay does not call it. */
    public boolean isExternal() {
        return name.startsWith(Subject.EXTERNAL_PREFIX);
    }

    public boolean isModel() {
        return kind == SubjectResult.Kind.MODEL;
    }
}

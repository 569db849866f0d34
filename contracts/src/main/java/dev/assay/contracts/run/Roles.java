package dev.assay.contracts.run;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The models that help with a run without being its subjects.
 *
 * @param judge grades open answers, and sorts a sample of wrong ones into classes
 * @param embedder serves a memory that retrieves by meaning
 * @param voters vote on each narrated session while the corpus is built
 * @param analyst writes investors' profiles from their records
 */
public record Roles(
        @Nullable String judge,
        @Nullable String embedder,
        @Nullable List<String> voters,
        @Nullable String analyst) {

    public static final Roles NONE = new Roles(null, null, null, null);

    public List<String> votersOrNone() {
        return voters == null ? List.of() : voters;
    }
}

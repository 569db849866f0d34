package dev.assay.contracts.deletion;

import dev.assay.contracts.source.SourceKind;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a source's deletion.
 *
 * @param versions those that were deleted
 * @param latest the version that the name stands for now, if any is left
 */
public record DeletedSource(
        SourceKind kind,
        String name,
        List<Integer> versions,
        @Nullable Integer latest,
        List<Copy> copies) {}

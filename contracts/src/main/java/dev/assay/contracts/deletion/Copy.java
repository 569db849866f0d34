package dev.assay.contracts.deletion;

import java.util.List;

/**
 * Something that may hold a source's data after the source has been deleted.
 *
 * @param holder such as "run r5c0a1e7b2d4 (nightly)"
 * @param kept for how long, such as "until it is deleted"
 * @param commands what removes it; those of a list of copies work in that list's order
 */
public record Copy(String holder, String kept, List<String> commands) {
    public static Copy of(String holder, String kept, String... commands) {
        return new Copy(holder, kept, List.of(commands));
    }
}

package dev.assay.contracts.deletion;

import dev.assay.contracts.BadInput;
import org.jspecify.annotations.Nullable;

/**
 * What to delete for its age.
 *
 * @param runs such as {@code 90d} or {@code 12h}, since a run ended; without it, no run
 * @param corpora the same, since a corpus was made
 */
public record Pruning(
        @Nullable String runs,
        @Nullable String corpora,
        @Nullable Boolean dryRun) {
    public Pruning {
        for (String age : new String[] {runs, corpora}) {
            if (age != null && !age.matches("[1-9]\\d{0,4}[hd]")) {
                throw new BadInput("an age must be hours or days, such as 12h or 90d, not '" + age + "'");
            }
        }
    }

    public static long hours(String age) {
        return Long.parseLong(age.substring(0, age.length() - 1)) * (age.endsWith("d") ? 24 : 1);
    }
}

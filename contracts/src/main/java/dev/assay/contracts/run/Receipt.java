package dev.assay.contracts.run;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What became of posted replies.
 *
 * @param accepted those that were new
 * @param repeated those that had been posted before, and changed nothing
 * @param unneeded those for a trial that had ended without asking: its reply was reused, or it had no prompt
 * @param missing the prompts that are left without a reply
 * @param firstMissing the item of one of them
 * @param remarks what was left out or assumed in reading the files
 */
public record Receipt(
        String run,
        long accepted,
        long repeated,
        long unneeded,
        long missing,
        @Nullable String firstMissing,
        List<String> remarks) {}

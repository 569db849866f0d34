package dev.assay.run.trials;

import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Usage;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a subject's replies came to.
 *
 * @param fresh those that were asked for in this run, and not reused
 * @param latencyMs summed over the fresh ones
 * @param leftOut the parameters that the model refused in any of them, sorted
 * @param versions the model versions that the provider reported, sorted; absent while it has reported none
 */
public record Replies(
        Usage usage,
        long fresh,
        long reused,
        long cutOff,
        long latencyMs,
        List<String> leftOut,
        @Nullable List<String> versions) {
    public static final Replies NONE = new Replies(Usage.NONE, 0, 0, 0, 0, List.of(), null);

    /** A version is a provider's own text, so its length and their number are bounded. */
    private static final int MOST_VERSIONS = 8;

    private static final int LONGEST_VERSION = 200;

    Replies plus(Usage billed) {
        return new Replies(usage.plus(billed), fresh, reused, cutOff, latencyMs, leftOut, versions);
    }

    Replies plus(Reply reply) {
        return new Replies(
                usage.plus(reply.usage()),
                fresh + (reply.cached() ? 0 : 1),
                reused + (reply.cached() ? 1 : 0),
                cutOff + (reply.finish() == Reply.Finish.CUT_OFF ? 1 : 0),
                latencyMs + (reply.cached() ? 0 : reply.latencyMs()),
                reply.leftOut() == null
                        ? leftOut
                        : Stream.concat(leftOut.stream(), reply.leftOut().stream())
                                .distinct()
                                .sorted()
                                .toList(),
                versionsWith(reply.modelVersion()));
    }

    private @Nullable List<String> versionsWith(@Nullable String version) {
        if (version == null || version.isBlank() || (versions != null && versions.contains(version))) {
            return versions;
        }
        String kept = version.substring(0, Math.min(version.length(), LONGEST_VERSION))
                .replaceAll("\\p{Cntrl}+", " ");
        return Stream.concat(Stream.ofNullable(versions).flatMap(List::stream), Stream.of(kept))
                .distinct()
                .sorted()
                .limit(MOST_VERSIONS)
                .toList();
    }
}

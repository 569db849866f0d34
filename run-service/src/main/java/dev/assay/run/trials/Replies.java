package dev.assay.run.trials;

import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Usage;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a subject's replies came to.
 *
 * @param fresh those that were asked for in this run, and not reused
 * @param latencyMs summed over the fresh ones
 * @param leftOut the parameters that the model refused in any of them, sorted
 */
public record Replies(Usage usage, long fresh, long reused, long cutOff, long latencyMs, List<String> leftOut) {
    public static final Replies NONE = new Replies(Usage.NONE, 0, 0, 0, 0, List.of());

    Replies plus(Usage billed) {
        return new Replies(usage.plus(billed), fresh, reused, cutOff, latencyMs, leftOut);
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
                                .toList());
    }
}

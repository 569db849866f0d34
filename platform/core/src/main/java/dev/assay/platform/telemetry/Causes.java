package dev.assay.platform.telemetry;

import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Words a server's failure for the people who must mend it. The log has its classes and its trace. */
public final class Causes {
    private static final int MOST_WRAPPERS = 20;

    private Causes() {}

    /** The innermost message, without the libraries' wrappers around it. */
    public static String plain(Throwable failure) {
        List<Throwable> chain = Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .limit(MOST_WRAPPERS)
                .toList();
        return Logs.line(chain.stream()
                // A client's own failure to reach another service names that service, which its cause does not.
                .limit(failure instanceof UncheckedIOException ? 1 : MOST_WRAPPERS)
                .map(Throwable::getMessage)
                .filter(Objects::nonNull)
                .reduce((outer, inner) -> inner)
                .orElse(chain.get(chain.size() - 1).getClass().getSimpleName()));
    }
}

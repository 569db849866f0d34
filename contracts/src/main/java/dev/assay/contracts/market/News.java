package dev.assay.contracts.market;

import java.time.Instant;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A piece of news. Its text is untrusted.
 *
 * @param symbols what it is about, in order; none for the market as a whole
 * @param knownAt from when a decision may use it, never before {@code publishedAt}
 */
public record News(
        String id,
        List<String> symbols,
        Instant publishedAt,
        Instant knownAt,
        String title,
        @Nullable String summary,
        @Nullable String publisher,
        @Nullable String url) {
    /** In characters, as is the next: for a title, a publisher or a URL. */
    public static final int LONGEST_LINE = 2_000;

    public static final int LONGEST_SUMMARY = 100_000;

    /** Whether it is about one of these symbols or the whole market. Asking for no symbol asks for everything. */
    public boolean concerns(Collection<String> asked) {
        return asked.isEmpty() || symbols.isEmpty() || symbols.stream().anyMatch(asked::contains);
    }
}

package dev.assay.market.queries;

import dev.assay.contracts.Page;
import dev.assay.platform.source.QueryParameters;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The last item of a page: a bar's symbol and start, or the id of news and when it became known. */
public record Position(String key, long time) {
    /** Before every item. */
    public static final Position START = new Position("", Long.MIN_VALUE);

    private static final Pattern FORM = Pattern.compile("(\\P{Cc}+),(-?\\d+)");

    static Position parse(@Nullable String after) {
        return Objects.requireNonNullElse(
                QueryParameters.parse("after", after, "the 'next' of the page before", text -> {
                    Matcher parts = FORM.matcher(text);
                    if (!parts.matches()) {
                        throw new IllegalArgumentException(text);
                    }
                    return new Position(parts.group(1), Long.parseLong(parts.group(2)));
                }),
                START);
    }

    /** Takes up to one item more than the limit, which shows that there is a next page. */
    static <T> Page<T> page(List<T> items, int limit, Function<T, Position> position) {
        if (items.size() <= limit) {
            return new Page<>(items, null);
        }
        Position last = position.apply(items.get(limit - 1));
        return new Page<>(items.subList(0, limit), last.key + "," + last.time);
    }

    /** Blocks for every page of a listing. */
    public static <T> List<T> all(Function<Position, Uni<Page<T>>> listing) {
        List<T> all = new ArrayList<>();
        String next = null;
        do {
            Page<T> page = listing.apply(parse(next)).await().indefinitely();
            all.addAll(page.items());
            next = page.next();
        } while (next != null);
        return all;
    }
}

package dev.assay.platform.async;

import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Loops whose bodies are asynchronous. Each turn starts when the last has ended. */
public final class Loops {
    private Loops() {}

    public static <T> Uni<Void> each(Collection<T> items, Function<T, Uni<?>> body) {
        return Multi.createFrom()
                .iterable(items)
                .onItem()
                .transformToUniAndConcatenate(body::apply)
                .onItem()
                .ignoreAsUni();
    }

    /** Gives every item its turn, so that one that keeps failing holds up no other, and then fails if any did. */
    public static <T> Uni<Void> eachDespiteFailures(Collection<T> items, Function<T, Uni<?>> body) {
        return sideBySide(1, items, body);
    }

    /** As {@link #eachDespiteFailures}, with so many turns under way at once. */
    public static <T> Uni<Void> sideBySide(int atOnce, Collection<T> items, Function<T, Uni<?>> body) {
        return Multi.createFrom()
                .iterable(items)
                .onItem()
                .transformToUni(item -> Uni.createFrom()
                        .deferred(() -> body.apply(item).replaceWithVoid())
                        .map(done -> Optional.<Throwable>empty())
                        .onFailure()
                        .recoverWithItem(Optional::of))
                .merge(atOnce)
                .collect()
                .with(Collectors.flatMapping(Optional::stream, Collectors.toList()))
                .chain(failures -> failures.isEmpty()
                        ? Uni.createFrom().voidItem()
                        : Uni.createFrom().failure(failures.get(0)));
    }

    /** Runs the body until it gives false. */
    public static Uni<Void> whileTrue(Supplier<Uni<Boolean>> body) {
        return Multi.createBy()
                .repeating()
                .uni(body::get)
                .whilst(more -> more)
                .onItem()
                .ignoreAsUni();
    }

    /** Hands over page after page until one is empty. Each is fetched by the last element before it: null at first. */
    public static <T> Uni<Void> pages(Function<@Nullable T, Uni<List<T>>> fetchAfter, Consumer<List<T>> reader) {
        return Uni.createFrom().deferred(() -> {
            AtomicReference<@Nullable T> last = new AtomicReference<>();
            return whileTrue(() -> fetchAfter.apply(last.get()).map(page -> {
                if (!page.isEmpty()) {
                    reader.accept(page);
                    last.set(page.get(page.size() - 1));
                }
                return !page.isEmpty();
            }));
        });
    }
}

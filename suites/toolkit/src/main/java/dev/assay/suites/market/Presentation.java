package dev.assay.suites.market;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.run.Variant;
import dev.assay.suites.stage.Contrast;
import dev.assay.suites.stage.Formula;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What both suites' variants may set. */
public interface Presentation {
    @Nullable
    Boolean masked();

    @Nullable
    Boolean news();

    default boolean isMasked() {
        return Boolean.TRUE.equals(masked());
    }

    /** News names companies and dates, so a masked variant has none. */
    default boolean showsNews() {
        return !isMasked() && !Boolean.FALSE.equals(news());
    }

    default void check(Variant variant) {
        if (isMasked() && Boolean.TRUE.equals(news())) {
            throw new BadInput(
                    "variant " + variant.name() + ": news would name what masked hides, so give one or the other");
        }
    }

    /**
     * For each masked variant, what a score gains when names and dates are shown. The other side is without news if
     * the run has such a variant, so that the mask is all that differs.
     *
     * @param alike whether two variants agree on the suite's own options
     */
    static <P extends Presentation> List<Contrast> unmaskedGains(
            String score, List<Variant> variants, Function<Variant, P> read, BiPredicate<P, P> alike) {
        return variants.stream()
                .filter(variant -> read.apply(variant).isMasked())
                .flatMap(masked -> variants.stream()
                        .filter(open ->
                                !read.apply(open).isMasked() && alike.test(read.apply(open), read.apply(masked)))
                        .min(Comparator.comparing(open -> read.apply(open).showsNews()))
                        .map(open -> List.of(open, masked))
                        .stream())
                .collect(Collectors.toMap(
                        pair -> pair.get(0), pair -> pair.get(1), (first, second) -> first, LinkedHashMap::new))
                .entrySet()
                .stream()
                .map(pair -> Contrast.of("unmasked_gain", score, Formula.DIFFERENCE, pair.getKey(), pair.getValue()))
                .toList();
    }
}

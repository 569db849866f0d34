package dev.assay.suites.scorers;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Right when the reply lists the gold's elements and no others, in any order. */
public final class SetScorer extends ScorerWithOptions<SetScorer.Options> {
    public static final String NAME = "set";

    /** @param partial whether a reply that lists only right elements earns their share of the gold */
    record Options(@Nullable Boolean partial) {}

    public SetScorer() {
        super(NAME, Options.class);
    }

    /** Partial credit is rounded to two decimals, as BizFinBench rounds it. */
    public static Score grade(Optional<List<String>> read, List<String> gold, boolean partial) {
        if (read.isEmpty()) {
            return Accuracy.unreadable("the reply gives no single list");
        }
        Set<String> given = new LinkedHashSet<>(read.get());
        Set<String> wanted = Set.copyOf(gold);
        long found = given.stream().filter(wanted::contains).count();
        long extra = given.size() - found;
        if (given.equals(wanted)) {
            return Accuracy.right("the reply lists the target's elements and no others")
                    .reading(given);
        }
        double credit = partial && extra == 0
                ? BigDecimal.valueOf(found)
                        .divide(BigDecimal.valueOf(wanted.size()), 2, RoundingMode.HALF_EVEN)
                        .doubleValue()
                : 0;
        return Accuracy.partly(
                        credit,
                        "the reply misses %d of the target's elements, and adds %d"
                                .formatted(wanted.size() - found, extra))
                .reading(given);
    }

    @Override
    public Score score(String reply, JsonNode gold, ObjectNode options) {
        ListGold target = ListGold.required(gold);
        return grade(
                target.read(Extractor.of(reply)),
                target.elements(),
                Boolean.TRUE.equals(read(options).partial()));
    }
}

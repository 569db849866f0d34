package dev.assay.persona.trades;

import dev.assay.contracts.source.Activity;
import dev.assay.platform.tables.Origin;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/** A record as a file gave it. Opening holdings and cash may have no time. */
record Logged(
        Origin origin,
        String investor,
        @Nullable LocalDateTime time,
        Activity.Kind kind,
        @Nullable String asset,
        @Nullable BigDecimal quantity,
        @Nullable BigDecimal price,
        @Nullable BigDecimal amount,
        @Nullable String text) {}

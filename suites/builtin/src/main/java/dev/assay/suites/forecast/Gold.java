package dev.assay.suites.forecast;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.run.Variant;
import dev.assay.suites.market.Chart;
import java.math.BigDecimal;

/** The close that was asked for, and the last one that was shown. */
record Gold(BigDecimal close, BigDecimal lastClose) {
    JsonNode shownIn(Variant variant) {
        return Json.tree(
                VariantOptions.of(variant).isMasked()
                        ? new Gold(Chart.masked(close, lastClose), Chart.masked(lastClose, lastClose))
                        : this);
    }
}

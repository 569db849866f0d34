package dev.assay.suites.portfolio.broker;

import dev.assay.contracts.market.Action;
import java.math.BigDecimal;
import java.time.Instant;

/** What a split or a dividend added to the account. */
public record Entitlement(Instant time, String symbol, Action.Type type, BigDecimal shares, BigDecimal cash) {}

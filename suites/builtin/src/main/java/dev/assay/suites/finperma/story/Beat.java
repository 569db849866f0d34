package dev.assay.suites.finperma.story;

import com.fasterxml.jackson.databind.EnumNamingStrategies.KebabCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;
import java.util.List;

/**
 * One exchange: what the client says, and the advisor's reply.
 *
 * @param keep the names and sums that carry its fact, which any other wording must hold too
 */
public record Beat(Fact fact, String client, String advisor, List<String> keep) {
    /** What the client's words are evidence of. */
    @EnumNaming(KebabCaseStrategy.class)
    public enum Fact {
        NONE,
        AGE,
        JOB,
        EDUCATION,
        INCOME,
        GOAL,
        BALANCES,
        SECTORS,
        NEWS,
        PURCHASE,
        SALE,
        NO_TRADE,
        CASH_NEED,
        DECOY;

        public boolean isDecision() {
            return this == PURCHASE || this == SALE || this == NO_TRADE;
        }
    }

    public Beat saying(String byClient, String byAdvisor) {
        return new Beat(fact, byClient, byAdvisor, keep);
    }
}

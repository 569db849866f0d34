package dev.assay.platform.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.inference.Budget;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Price;
import dev.assay.contracts.inference.Usage;
import dev.assay.platform.records.Allowance;
import java.math.BigDecimal;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class AccountTest {
    private static Account account(Budget budget, long tokens, String usd) {
        return new Account(
                new Allowance("run", 1, false, budget, false), new Usage(tokens, 0, 0, 0, new BigDecimal(usd)));
    }

    @Property(seed = "2", tries = 200)
    void affordsWhatIsLeftAndNoMore(
            @ForAll @LongRange(max = 500) long limit,
            @ForAll @LongRange(max = 200) long spent,
            @ForAll @LongRange(max = 400) long more) {
        assertThat(account(new Budget(null, limit), spent, "0").affords(new Cost(more, BigDecimal.ZERO)))
                .isEqualTo(spent + more <= limit);
    }

    @Test
    void namesTheLimitThatStopsACall() {
        Account account = account(new Budget(new BigDecimal("1.50"), 1000L), 900, "1.25");

        assertThat(account.refusal(new Cost(100, new BigDecimal("0.25")))).isEmpty();
        assertThat(account.refusal(new Cost(100, new BigDecimal("0.26"))))
                .contains("the budget of $1.5 is reached: $1.25 spent, and the next call may take $0.26");
        assertThat(account.refusal(new Cost(101, BigDecimal.ZERO)))
                .contains("the budget of 1000 tokens is reached: 900 spent, and the next call may take 101");
    }

    @Test
    void boundsInputByItsBytes() {
        Price price = new Price(BigDecimal.ONE, null, null, BigDecimal.TEN);

        Cost bound = Cost.bound(List.of(Message.user("涨了吗")), 100, price);

        assertThat(bound.tokens()).isEqualTo(128 + 16 + 9 + 100);
        // All of the input may be written to the provider's cache, at 1.25 times its price.
        assertThat(bound.usd()).isEqualByComparingTo("0.00119125");
    }
}

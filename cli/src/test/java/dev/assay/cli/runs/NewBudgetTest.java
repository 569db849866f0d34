package dev.assay.cli.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.inference.Budget;
import dev.assay.contracts.inference.Usage;
import java.math.BigDecimal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NewBudgetTest {
    private static final Usage SPENT = new Usage(900, 0, 100, 0, new BigDecimal("0.40"));

    @ParameterizedTest
    @CsvSource(textBlock = """
            30,          20,     , 30,
            $30.50,      20,  500, 30.50,
            usd=.5,      20,     , 0.5,
            5000,          ,  500,      , 5000
            tokens=5000, 20,  500,      , 5000
            """)
    void aBareNumberTakesTheUnitOfTheRunsBudget(
            String text, BigDecimal usd, Long tokens, BigDecimal newUsd, Long newTokens) {
        assertThat(read(text).replacing(new Budget(usd, tokens), SPENT)).isEqualTo(new Budget(newUsd, newTokens));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            30     | 20 | 500 | give --budget usd=30 or --budget tokens=30
            0.4    | 20 |     | more than the 0.4 dollars spent
            30     |    | 500 | more than the 1000 tokens spent
            2000.5 |    | 500 | a whole number
            30     |    |     | has no budget
            """)
    void refusesATotalThatIsUnclearOrAlreadySpent(String text, BigDecimal usd, Long tokens, String cause) {
        Budget present = usd == null && tokens == null ? null : new Budget(usd, tokens);

        assertThatThrownBy(() -> read(text).replacing(present, SPENT))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "-3", "1e9", "1,5", "eur=3", "usd=", "tokens=99999999999999999999"})
    void refusesWhatIsNotABudget(String text) {
        assertThatThrownBy(() -> read(text)).hasMessageContaining("is not a budget");
    }

    private static NewBudget read(String text) {
        return new NewBudget.Reader().convert(text);
    }
}

package com.example.loans;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Step;
import dev.assay.contracts.run.Roles;
import dev.assay.contracts.run.Variant;
import dev.assay.suites.Suites;
import dev.assay.suites.stage.Context;
import dev.assay.suites.stage.DialogueStage;
import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Scorer;
import dev.assay.suites.stage.Suite;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A suite is plain functions, so its tests need no service. */
class LoansTest {
    private final Suite suite = Suites.named("loans");

    @ParameterizedTest
    @CsvSource({"200000, 600, 30, 1199.10", "10000, 1200, 1, 888.49", "20000, 500, 5, 377.42"})
    void thePaymentIsThatOfAnAmortisationTable(int principal, int basisPoints, int years, BigDecimal payment) {
        assertThat(new Loan(principal, basisPoints, years).payment()).isEqualTo(payment);
    }

    @Test
    void theSeedAloneDecidesTheItems() {
        List<Item> items = items("{loans: 250, seed: 1}");

        assertThat(items).hasSize(250).map(Item::id).doesNotHaveDuplicates();
        assertThat(items("{loans: 120, seed: 1}")).isEqualTo(items.subList(0, 120));
        assertThat(items("{loans: 250, seed: 2}")).isNotEqualTo(items);
    }

    @ParameterizedTest
    @CsvSource({"{loans: 0}, from 1 to 100000", "{lones: 5}, lones"})
    void aBadOptionIsNamed(String generate, String cause) {
        assertThatThrownBy(() -> items(generate)).isInstanceOf(BadInput.class).hasMessageContaining(cause);
    }

    @Test
    void thePromptGivesTheTerms() {
        Context context = Context.EMPTY.with(Context.Block.of(Loan.BLOCK, new Loan(200_000, 625, 30)));

        assertThat(suite.trials().prompt(context, Variant.standard()).get(0).content())
                .contains("$200000 for 360 months at a fixed 6.25% a year");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Payment: 1005                      | true  | 1
            **Payment:** $1,000.00.            | true  | 1
            Payment: 1005.01                   | true  | 0
            Payment: 1000. No, payment: 994.99 | true  | 0
            About a thousand                   | false | 0
            """)
    void theLastPaymentCountsWithinHalfAPercent(String reply, boolean valid, double accuracy) {
        Scorer.Score score = new PaymentScorer().score(reply, Json.tree("1000.00"), Json.object());

        assertThat(score.valid()).isEqualTo(valid);
        assertThat(score.values()).containsEntry(Scorer.ACCURACY, accuracy);
    }

    /** It reads no source, so it is given none. */
    private List<Item> items(String generate) {
        return suite.planner().plan((ObjectNode) Documents.parse(generate, "test"), Roles.NONE, null).parts().stream()
                .map(part ->
                        (Step.Done<DialogueStage.Part>) suite.dialogue().begin(part, MissingNode.getInstance(), null))
                .flatMap(done -> done.outcome().items().stream())
                .toList();
    }
}

package dev.assay.e2e.pipeline;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** An axis reads rightly at any magnitude. */
@Tag("slow")
class DashboardAxesTest {
    /** A canvas keeps no text, so this notes each label of a vertical axis, and those that begin left of its edge. */
    private static final String WATCH_LABELS = """
            window.labels = [];
            window.clipped = [];
            const fill = CanvasRenderingContext2D.prototype.fillText;
            CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
              if (this.textAlign === "right") (x < this.measureText(text).width ? clipped : labels).push(text);
              fill.call(this, text, x, y);
            };""";

    private final Stack stack = Stack.shared();

    @Test
    void noLabelOfALargeAccountIsCutOff() {
        try (Tab tab = Tab.of(stack)) {
            tab.page.addInitScript(WATCH_LABELS);
            for (String capital : List.of("1000000", "100000000")) {
                String run = stack.api
                        .run("{suite: portfolio, generate: {steps: 5, capital: %s}, subjects: [baseline/momentum]}"
                                .formatted(capital))
                        .run();
                tab.open("runs/" + run + "/pictures");
                tab.page.waitForFunction(
                        "capital => labels.includes(Number(capital).toLocaleString('en')) || clipped.length", capital);
                assertThat(tab.page.locator("canvas")).hasCount(2);
                assertThat((List<?>) tab.page.evaluate("clipped")).isEmpty();
            }
        }
    }

    @Test
    void noLabelIsRounded() {
        try (Tab tab = Tab.of(stack).open("corpora")) {
            assertThat(tab.page.evaluate("""
                    async () => {
                      const { tickLabels } = await import("/app/ui/format.js");
                      return [
                        tickLabels([1040000, 1045000], true),
                        tickLabels([1000, 1000.5]),
                        tickLabels([0.00001, 0.00002]),
                        tickLabels([-0.1, 0.1 + 0.2 - 0.3, 0.1, 0.2, 0.1 + 0.2]),
                      ].map((labels) => labels.join(" "));
                    }"""))
                    .isEqualTo(List.of("1.04M 1.045M", "1,000 1,000.5", "0.00001 0.00002", "−0.1 0 0.1 0.2 0.3"));
        }
    }
}

package dev.assay.e2e.pipeline;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.assay.e2e.pipeline.Stack.forty;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import dev.assay.contracts.Json;
import dev.assay.contracts.run.RunResult;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The dashboard spends, cancels and discards nothing that a person did not mean it to. */
@Tag("slow")
class DashboardSpendingTest {
    private final Stack stack = Stack.shared();
    private final Stack.Model model = stack.newModel();

    @Test
    void retryingACancelledRunFirstSaysHowManyCallsThatIs() {
        RunResult cancelled = StartEstimatesTest.cancelledWithFiveErrors(stack.api, model);
        long unmade = 40 - cancelled.trials().ended();
        long calls = model.fake().counts().calls();
        try (Tab tab = Tab.of(stack).open("runs/" + cancelled.run())) {
            tab.button("Retry errors").dblclick();
            assertThat(question(tab)).containsText("5 errors, and makes the " + unmade + " trials");
            assertThat(question(tab).locator("dd").nth(1)).hasText("" + (5 + unmade));
            tab.button("Not now").click();
            assertThat(model.fake().counts().calls()).isEqualTo(calls);

            tab.button("Retry errors").click();
            tab.button("Start the new run").click();
            assertThat(tab.page.locator(".detail")).containsText("succeeded");
            assertThat(model.fake().counts().calls()).isEqualTo(calls + 5 + unmade);
        }
    }

    @Test
    void aRunGatedInTheFormStopsAsASampleAndCanBeTakenToItsEnd() {
        String name = "form-" + model.name();
        stack.api.importNumbers(name, 600);
        RunResult reference = stack.api.run("{name: %s, suite: custom, generate: {dataset: %s}, subjects: [%s]}"
                .formatted(name, name, model.name()));
        stack.api.command(reference.run(), "approve", "");
        model.fake().replies(request -> "no idea");
        try (Tab tab = Tab.of(stack).open("new")) {
            tab.field("Suite").selectOption("custom");
            tab.field("Name").fill(name);
            tab.field("Generate").fill("{dataset: " + name + "}");
            tab.field(model.name()).check();
            tab.field("Gate").selectOption("corpus");
            tab.field("Margin").fill("0.05");
            assertThat(tab.page.locator("main")).containsText("Gate: ");
            tab.button("Start the run").click();

            assertThat(tab.card("The gate's verdict")).containsText("no-go");
            assertThat(tab.card("The gate's verdict")).containsText("Stopping there saved about");
            assertThat(tab.page.locator(".detail")).containsText("sample");
            assertThat(model.fake().counts().calls()).isLessThan(900);

            tab.button("Run to the end").click();
            tab.button("Start the new run").click();
            assertThat(tab.page.locator(".detail")).not().containsText("sample");
            assertThat(tab.page.locator(".detail")).containsText("succeeded");
            assertThat(model.fake().counts().calls()).isEqualTo(1200);
        }
    }

    @Test
    void aSecondClickAnswersNoQuestionWhereverItLands() {
        model.fake().holdAfter(0);
        String run = stack.api.submit(forty(model.name(), ""));
        try (Tab tab = Tab.of(stack).open("runs/" + run)) {
            // Timers stand still, so the second click comes at once however busy the machine is.
            tab.button("Cancel").waitFor();
            tab.page.evaluate("() => { window.realTimeout = setTimeout; window.setTimeout = () => 0; }");
            tab.button("Cancel").dblclick();
            BoundingBox yes = tab.button("Cancel for good").boundingBox();
            tab.page.mouse().click(yes.x + 5, yes.y + 5);
            tab.page.keyboard().press("Enter");
            assertThat(question(tab)).isVisible();
            tab.page.evaluate("() => { window.setTimeout = realTimeout; }");
            tab.page.keyboard().press("Escape");

            tab.button("Pause").dblclick();
            assertThat(tab.page.locator(".detail")).containsText("paused");
            assertThat(stack.api.show(run).state().hasEnded()).isFalse();
        } finally {
            stack.api.command(run, "cancel", "");
            model.fake().release();
        }
    }

    @Test
    void aDearStartIsConfirmedAndOneWhoseAnswerIsLostMakesOneRun() {
        model.fake().holdAfter(0);
        List<String> started = new ArrayList<>();
        try (Tab tab = Tab.of(stack).open("new")) {
            tab.page.route("**/api/v1/runs", route -> {
                String answer = route.fetch().text();
                started.add(Json.read(answer, RunResult.class).run());
                if (started.size() == 1) {
                    route.abort();
                } else {
                    route.fulfill(new Route.FulfillOptions().setBody(answer));
                }
            });
            tab.field("Spec").fill(forty(model.name(), "repeats: 500"));
            tab.button("Start the run").dblclick();
            assertThat(question(tab)).containsText("It has no budget, and will cost about $20.");
            assertThat(started).isEmpty();
            tab.button("Start it").click();
            assertThat(tab.page.locator("[role=alert]")).containsText("does not answer");
            tab.expectErrors("ERR_FAILED");

            tab.page.reload();
            tab.field("Spec").fill(forty(model.name(), "repeats: 500"));
            tab.button("Start the run").click();
            tab.button("Start it").click();
            assertThat(tab.page.locator(".detail")).containsText(started.get(0));
            assertThat(started).containsExactly(started.get(0), started.get(0));
        } finally {
            started.forEach(run -> stack.api.command(run, "cancel", ""));
            model.fake().release();
        }
    }

    @Test
    void whatWasTypedOutlastsAChangeOfSuite() {
        try (Tab tab = Tab.of(stack).open("new")) {
            tab.field("Suite").selectOption("convfinre");
            tab.field("Limit").fill("7");
            tab.field("Repeats").fill("2");
            tab.field("Budget, USD").fill("3");
            tab.field("Generate").fill("{seed: 11}");
            tab.field("Judge").selectOption(model.name());

            tab.field("Suite").selectOption("forecast");

            assertThat(tab.field("Spec")).hasValue("""
                    suite: forecast
                    generate: {seed: 11}
                    subjects: []
                    limit: 7
                    repeats: 2
                    roles: {judge: %s}
                    budget: {usd: 3}
                    """.formatted(model.name()));
        }
    }

    private static Locator question(Tab tab) {
        return tab.page.getByRole(AriaRole.DIALOG);
    }
}

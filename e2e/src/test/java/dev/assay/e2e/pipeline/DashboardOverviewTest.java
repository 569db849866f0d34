package dev.assay.e2e.pipeline;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.assay.e2e.pipeline.Stack.forty;

import com.microsoft.playwright.Locator;
import dev.assay.contracts.Json;
import dev.assay.contracts.schedule.Tick;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The dashboard's views across runs. Every tab fails its test on a console error or a request to another origin. */
@Tag("slow")
class DashboardOverviewTest {
    private final Stack stack = Stack.shared();
    private final Stack.Model model = stack.newModel();

    @Test
    void aPersonComparesTwoRunsReadsAChangedAnswerAndSeesTheRanking() {
        // A corpus of its own, so that other tests' models can't fill its leaderboard.
        String rows = IntStream.range(0, 40)
                .mapToObj(i -> "c%d,question %d,%d\n".formatted(i, i, i))
                .collect(Collectors.joining());
        stack.api.importTexts("datasets", "compared-in-a-tab", Map.of("rows.csv", "id,input,target\n" + rows));
        String spec = "{suite: custom, generate: {dataset: compared-in-a-tab}, subjects: [%s]}".formatted(model.name());
        String before = stack.api.run(spec).run();
        model.fake().replies(request -> Stack.number(request) < 10 ? "" + Stack.number(request) : "forgotten");
        String after = stack.api.run(spec).run();

        try (Tab tab = Tab.of(stack).open("runs/" + after)) {
            tab.page.locator("main").getByText("Compare").click();
            tab.field("Against").selectOption(before);

            assertThat(tab.page.locator(".verdict > .badge")).hasText("no-go");
            assertThat(tab.card("Paired differences"))
                    .containsText(spaced("−0.5000 .* 0.2500 0.7500 40 2 better, 22 worse worse"));
            assertThat(tab.page.locator(".entries > a")).hasCount(24);
            tab.page.locator(".entries").getByText("c12").click();
            assertThat(tab.page.locator(".side .reply")).hasText(new String[] {"forgotten", "12"});
            tab.settle();

            tab.field("Margin").fill("0.9");
            tab.field("Margin").press("Enter");
            assertThat(tab.page.locator(".verdict > .badge")).hasText("go");

            tab.open("runs/" + after)
                    .page
                    .locator("main")
                    .getByText("Leaderboard")
                    .click();
            assertThat(tab.page.locator("tr").filter(new Locator.FilterOptions().setHas(tab.link(model.name()))))
                    .containsText("0.2500");
            tab.settle();
        }
    }

    @Test
    void theOverviewShowsRunningWorkTheModelsLoadATrendAndAnAlert() {
        Api.body(stack.api.post(
                "schedules",
                "{name: watched, cron: '0 0 1 1 *', spec: %s}".formatted(forty(model.name(), "name: watched"))));
        try (Tab tab = Tab.of(stack)) {
            model.fake().holdAfter(10);
            String first = fire();
            tab.open("");
            assertThat(row(tab, "Running", ".work", "watched")).containsText("10 of 40 trials");
            assertThat(row(tab, "Models", "tr", model.name())).containsText(spaced("in use 4 of 4 \\d+ no limit"));
            model.fake().release();
            stack.api.succeeded(first);
            assertThat(row(tab, "Schedules", ".trend", "watched")).containsText("succeeded");
            assertThat(row(tab, "Schedules", ".trend", "watched").locator("canvas"))
                    .isVisible();

            model.fake().replies(request -> "forgotten");
            stack.api.succeeded(fire());
            tab.page.reload();
            Locator alert = row(tab, "Open alerts", "tr", "watched");
            assertThat(alert).containsText("metric-fell");
            tab.settle();
            alert.getByText("What changed").click();
            assertThat(tab.card("Paired differences")).containsText("−0.7500");
        } finally {
            model.fake().release();
            Api.send(stack.api.request("schedules/watched").DELETE());
        }
    }

    private String fire() {
        return Json.read(Api.body(stack.api.post("schedules/watched/ticks", "")), Tick.class)
                .run();
    }

    private static Locator row(Tab tab, String card, String selector, String name) {
        return tab.card(card)
                .locator(
                        selector, new Locator.LocatorOptions().setHasText(Pattern.compile("^\\s*" + name + "(?!\\d)")));
    }

    /** Cells have any white space between them, or none. */
    private static Pattern spaced(String regex) {
        return Pattern.compile(regex.replace(" ", "\\s*"), Pattern.DOTALL);
    }
}

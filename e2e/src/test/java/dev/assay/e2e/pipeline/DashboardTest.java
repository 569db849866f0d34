package dev.assay.e2e.pipeline;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.assay.e2e.pipeline.Stack.forty;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.ColorScheme;
import dev.assay.e2e.local.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The dashboard as a person uses it. Every tab fails its test on a console error or a request to another origin. */
@Tag("slow")
class DashboardTest {
    private static final String MARKUP = "</script><script>alert(1)</script><img src=x onerror=alert(2)><b>市盈率</b>";

    private final Stack stack = Stack.shared();

    @TempDir
    Path folder;

    @Test
    void aPersonStartsARunWatchesItFinishAndFindsAWrongAnswer() {
        Stack.Model model = stack.newModel();
        model.fake().holdAfter(10);
        try (Tab tab = Tab.of(stack).open("new")) {
            tab.field("Suite").selectOption("custom");
            tab.field("Name").fill("from-the-form");
            tab.field("Generate").fill("{dataset: forty}");
            tab.field(model.name()).check();
            assertThat(tab.card("What to expect"))
                    .containsText(Pattern.compile("Cost\\s*\\$0\\.0[1-9].*Trials\\s*40", Pattern.DOTALL));
            assertThat(model.fake().counts().calls()).isZero();
            tab.button("Start the run").click();
            assertThat(tab.page.locator("main")).containsText("10 of 40 trials");

            tab.button("Pause").click();
            assertThat(tab.page.locator(".detail")).containsText("paused");
            tab.button("Resume").click();
            assertThat(tab.page.locator(".detail")).containsText("running");
            model.fake().release();
            assertThat(tab.page.locator(".detail")).containsText("succeeded");
            assertThat(tab.card("accuracy").locator("tr", has(model.name()))).containsText("0.7500");
            tab.settle();

            tab.link("Trials").click();
            assertThat(entries(tab)).hasCount(40);
            tab.page.keyboard().press("w");
            assertThat(entries(tab)).hasCount(10);
            tab.page.keyboard().press("j");
            tab.page.keyboard().press("j");
            tab.page.keyboard().press("k");
            tab.page.reload();
            assertThat(tab.page.locator(".reply")).hasText("no idea");
            assertThat(tab.page.locator(".grading")).containsText(Pattern.compile("Gold\\s*7\\s"));
            assertThat(tab.card("Conversation")).containsText("question 7");

            tab.page.keyboard().press("/");
            tab.page.keyboard().type("QUESTION 3");
            assertThat(entries(tab).locator("b")).hasText(new String[] {"q000003", "q000031", "q000035", "q000039"});
            assertThat(tab.page.locator("mark")).hasText("question 3");
            tab.page.keyboard().type("x");
            assertThat(tab.page.locator(".entries")).containsText("No trial matches");
            tab.button("clear them all").click();
            assertThat(entries(tab)).hasCount(40);
            assertThat(tab.field("Search")).hasValue("");
        }
    }

    @Test
    void aRunIsCancelledOnlyAfterASecondClick() {
        Stack.Model model = stack.newModel();
        model.fake().holdAfter(0);
        String run = stack.api.submit(forty(model.name(), ""));
        try (Tab tab = Tab.of(stack).open("runs/" + run)) {
            tab.button("Cancel").click();
            assertThat(tab.button("Cancel for good")).isVisible();
            assertThat(stack.api.show(run).state().hasEnded()).isFalse();
            tab.button("Cancel for good").click();
            assertThat(tab.page.locator(".detail")).containsText("cancelled");
        } finally {
            model.fake().release();
        }
    }

    @Test
    void markupShowsAsTextInTheDashboardAndInAReportThatOpensOffline() throws IOException {
        Stack.Model model = stack.newModel();
        model.fake().replies(request -> Stack.number(request) == 5 ? MARKUP : "" + Stack.number(request));
        String run = stack.api.run(forty(model.name(), "")).run();
        try (Tab tab = Tab.of(stack).open("runs/" + run + "/trials")) {
            assertShowsMarkupAsText(tab);
        }

        Shell shell = stack.assay(folder);
        Path report = Files.writeString(
                folder.resolve("report.html"),
                shell.run("export", run, "--format", "html").out());
        try (Tab tab = new Tab(report.toUri().toString())) {
            tab.page.context().setOffline(true);
            assertThat(tab.open("").card("accuracy")).containsText("0.9750");
            tab.link("Trials").click();
            assertShowsMarkupAsText(tab);
        }
    }

    @Test
    void aFailureSaysWhatToDoAndPassesWhenAssayIsBack() {
        try (Tab tab = Tab.of(stack).open("runs/r000000000000")) {
            assertThat(tab.page.locator("[role=alert]")).containsText("Check the link");
            tab.expectErrors("status of 404");

            tab.page.route("**/api/v1/**", Route::abort);
            tab.link("Runs").click();
            assertThat(tab.page.locator("[role=alert]")).containsText("Check that it is running, as with ./assay up");
            tab.page.unroute("**/api/v1/**");
            assertThat(tab.page.locator("[role=alert]")).hasCount(0);
            tab.expectErrors("ERR_FAILED");

            tab.open("new").field("Spec").fill("{suite: custon, subjects: [baseline/oracle]}");
            assertThat(tab.page.locator("[role=alert]")).containsText("custom");
            tab.expectErrors("status of 400");
        }
    }

    @Test
    void theThemeFollowsTheSystemUntilAPersonChoosesOne() {
        try (Tab tab = Tab.of(stack).open("corpora")) {
            Locator body = tab.page.locator("body");
            assertThat(body).hasCSS("background-color", "rgb(245, 246, 248)");
            tab.page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
            assertThat(body).hasCSS("background-color", "rgb(16, 18, 22)");
            tab.button("Theme").press("Enter");
            tab.page.reload();
            assertThat(body).hasCSS("background-color", "rgb(245, 246, 248)");
        }
    }

    @Test
    void itAsksForATokenAndTurnsAViewersButtonsOff() {
        try (Tab tab = new Tab(GuardedStack.shared().process.url() + "/").open("new")) {
            tab.field("Token").fill("not-a-token");
            tab.button("Continue").click();
            assertThat(tab.page.locator("[role=alert]")).containsText("That token was refused");
            tab.field("Token").fill(GuardedStack.VIEWER);
            tab.button("Continue").click();
            assertThat(tab.page.locator(".top")).containsText("reader, viewer");
            tab.page.reload();
            tab.field("Spec").fill(forty("baseline/oracle", ""));
            assertThat(tab.card("What to expect")).containsText("40 items");
            assertThat(tab.card("What to expect")).containsText("Your role is viewer");
            assertThat(tab.button("Start the run")).isDisabled();

            tab.button("Forget token").click();
            tab.field("Token").fill(GuardedStack.RUNNER);
            tab.button("Continue").click();
            tab.button("Start the run").click();
            assertThat(tab.page.locator(".detail")).containsText("succeeded");
            tab.expectErrors("status of 401");
        }
    }

    private static void assertShowsMarkupAsText(Tab tab) {
        assertThat(entries(tab)).hasCount(40);
        tab.button("Wrong answers").click();
        assertThat(entries(tab)).hasCount(1);
        assertThat(tab.page.locator(".reply")).hasText(MARKUP);
        assertThat(tab.page.locator("main img, main script, .reply b")).hasCount(0);
        // A font without these characters would draw the same box for each.
        assertThat(tab.page.locator(".reply").evaluate("""
                        reply => new Set([..."市盈率"].map(character => {
                          const canvas = document.createElement("canvas");
                          Object.assign(canvas.getContext("2d"), {font: getComputedStyle(reply).font}).fillText(character, 5, 25);
                          return canvas.toDataURL();
                        })).size""")).isEqualTo(3);

        // Were markup to get into the page all the same, the policy would stop it.
        assertThat(tab.page.evaluate("() => { try { document.body.innerHTML = '<b>'; } catch (e) { return e.name; } }"))
                .isEqualTo("TypeError");
        tab.expectErrors("TrustedHTML");
    }

    private static Locator entries(Tab tab) {
        return tab.page.locator(".entries > a");
    }

    private static Locator.LocatorOptions has(String text) {
        return new Locator.LocatorOptions().setHasText(text);
    }
}

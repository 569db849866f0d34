package dev.assay.e2e.pipeline;

import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Locator;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** How long a person waits for the pages of a large run, in real Chromium. e2e/bench/dashboard runs it. */
public final class DashboardBenchmark {
    private static final int ROUNDS = 5;
    private static final int PAGE = 50;

    private final Stack stack = Stack.shared();
    private final Map<String, List<Long>> times = new LinkedHashMap<>();

    private DashboardBenchmark() {}

    /** The argument is the number of trials. */
    public static void main(String[] arguments) {
        int status = 1;
        try {
            new DashboardBenchmark().measure(Integer.parseInt(arguments[0]));
            status = 0;
        } catch (RuntimeException | AssertionError e) {
            System.err.println(e);
        }
        System.exit(status);
    }

    private void measure(int trials) {
        stack.api.importNumbers("many", trials);
        String run = stack.api.submit("{suite: custom, generate: {dataset: many}, subjects: [baseline/oracle]}");
        await().atMost(Duration.ofHours(1))
                .pollInterval(Duration.ofSeconds(2))
                .until(() -> stack.api.show(run).state().hasEnded());
        System.out.printf(
                Locale.ROOT,
                "%,d trials, %d cores. Milliseconds in %d rounds, each in a new tab with an empty cache:%n",
                stack.api.succeeded(run).trials().scored(),
                Runtime.getRuntime().availableProcessors(),
                ROUNDS);
        for (int round = 0; round < ROUNDS; round++) {
            try (Tab tab = Tab.of(stack)) {
                browse(tab, "runs/" + run, trials - 1);
            }
        }
        times.forEach((step, taken) -> System.out.printf(
                Locale.ROOT,
                "%-42s median %5d  %s%n",
                step,
                taken.stream().sorted().toList().get(ROUNDS / 2),
                taken));
    }

    private void browse(Tab tab, String run, int last) {
        Locator entries = tab.page.locator(".entries > a");
        Locator trial = tab.card("Conversation");
        time(
                "open the run",
                () -> tab.open(run),
                tab.card("accuracy").getByText("1.0000").first());
        time("list its trials, and show the first", () -> tab.link("Trials").click(), trial);
        time("next page", () -> tab.button("Show more").click(), entries.nth(2 * PAGE - 1));
        time("next trial", () -> tab.page.keyboard().press("j"), trial.getByText("question 1"));
        time(
                "a link to the last trial",
                () -> tab.open(run + "/trials?trial=" + last),
                trial.getByText("question " + last));
        Locator only = entries.getByText("q%06d".formatted(last));
        time("search for text in the last trial alone", () -> tab.open(run + "/trials?text=question+" + last), only);
        Locator none = tab.page.getByText("No trial matches");
        time("filter by a score that no trial has", () -> tab.open(run + "/trials?below=1"), none);
    }

    private void time(String step, Runnable act, Locator outcome) {
        long start = System.nanoTime();
        act.run();
        // Playwright's own waiting looks less and less often, which would add up to half a second.
        await().atMost(Api.PATIENCE)
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(10))
                .until(outcome::isVisible);
        times.computeIfAbsent(step, unused -> new ArrayList<>()).add((System.nanoTime() - start) / 1_000_000);
    }
}

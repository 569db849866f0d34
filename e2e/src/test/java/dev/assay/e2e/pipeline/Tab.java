package dev.assay.e2e.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.regex.Pattern;

/** A tab of real Chromium, 1,024 px wide. Closing it fails if it logged an error or asked anything of another origin. */
final class Tab implements AutoCloseable {
    private static final double PATIENCE_MS = 60_000;
    private static Browser shared;

    /** Playwright serves one thread at a time. */
    private static final Lock TURN = new ReentrantLock();

    final Page page;
    private final BrowserContext context;
    private final String home;
    private final List<String> faults = new ArrayList<>();

    /** @param home the address of a dashboard, or of a report's file */
    Tab(String home) {
        this.home = home;
        Browser browser = browser();
        TURN.lock();
        context = browser.newContext(new Browser.NewContextOptions().setViewportSize(1024, 768));
        context.setDefaultTimeout(PATIENCE_MS);
        page = context.newPage();
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                faults.add(message.text() + " at " + message.location());
            }
        });
        page.onPageError(faults::add);
        page.onDialog(dialog -> {
            faults.add("a dialog: " + dialog.message());
            dialog.dismiss();
        });
        context.onRequest(request -> {
            if (!request.url().startsWith(home) && !request.url().startsWith("data:")) {
                faults.add("a request to " + request.url());
            }
        });
    }

    static Tab of(Stack stack) {
        return new Tab(stack.process.url() + "/");
    }

    Tab open(String route) {
        page.navigate(home + "#/" + route);
        return this;
    }

    Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    Locator link(String name) {
        return page.getByRole(
                AriaRole.LINK, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    Locator field(String label) {
        return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
    }

    Locator card(String title) {
        return page.locator(".card")
                .filter(new Locator.FilterOptions()
                        .setHas(page.getByRole(
                                AriaRole.HEADING,
                                new Page.GetByRoleOptions().setName(title).setExact(true))));
    }

    /** Waits until all has loaded, and requires that nothing failed and nothing sticks out to the side. */
    void settle() {
        PlaywrightAssertions.assertThat(page.locator("main h1")).isVisible();
        PlaywrightAssertions.assertThat(page.locator(".loading")).hasCount(0);
        assertThat(page.getByRole(AriaRole.ALERT).allInnerTexts()).isEmpty();
        assertThat((int) page.evaluate("document.documentElement.scrollWidth")).isLessThanOrEqualTo(1024);
    }

    /** For a test that brings about such errors on purpose. */
    void expectErrors(String regex) {
        assertThat(faults.removeIf(Pattern.compile(regex).asPredicate()))
                .as("an error like %s, among %s", regex, faults)
                .isTrue();
    }

    @Override
    public void close() {
        try {
            context.close();
        } finally {
            TURN.unlock();
        }
        assertThat(faults).isEmpty();
    }

    private static synchronized Browser browser() {
        if (shared == null) {
            PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MS);
            // The driver, and the browser with it, end when this JVM's end closes the driver's input.
            shared = Playwright.create(
                            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")))
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(chromium())
                            .setArgs(List.of(
                                    "--disable-gpu",
                                    "--disable-quic",
                                    "--no-first-run",
                                    "--disable-background-networking",
                                    "--disable-component-update",
                                    "--disable-sync")));
        }
        return shared;
    }

    private static Path chromium() {
        String chosen = System.getenv("ASSAY_CHROMIUM");
        return chosen != null
                ? Path.of(chosen)
                : Pattern.compile(File.pathSeparator)
                        .splitAsStream(System.getenv("PATH"))
                        .map(folder -> Path.of(folder, "chromium"))
                        .filter(Files::isExecutable)
                        .findFirst()
                        .orElseThrow(() -> new IllegalStateException(
                                "chromium is not on the PATH; install it, or name its program in ASSAY_CHROMIUM"));
    }
}

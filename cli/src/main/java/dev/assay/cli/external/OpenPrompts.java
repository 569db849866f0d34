package dev.assay.cli.external;

import dev.assay.cli.api.Api;
import dev.assay.cli.io.Terminal;
import dev.assay.cli.runs.Runs;
import dev.assay.contracts.Urls;
import dev.assay.contracts.run.PromptPage;
import dev.assay.servers.Waiting;
import java.io.IOException;
import java.time.Duration;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A run's prompts, for all of its external subjects or for one. */
record OpenPrompts(Api api, Terminal terminal, @Nullable String subject) {
    static final String SUBJECT = "Which external subject, where the run has several.";
    private static final Duration PAUSE = Duration.ofMillis(300);

    /** Waits for as long as the first page meets the condition, and gives the page that does not. */
    PromptPage firstAfter(String reference, Predicate<PromptPage> waiting) throws IOException {
        PromptPage page = page(reference, null);
        if (waiting.test(page)) {
            terminal.status("Waiting for the prompts of run " + page.run());
        }
        while (waiting.test(page)) {
            Waiting.pause(PAUSE);
            page = page(page.run(), null);
        }
        return page;
    }

    PromptPage page(String reference, @Nullable String after) throws IOException {
        String route = route(reference, "prompts");
        return api.get(after == null ? route : route + (subject == null ? "?" : "&") + "after=" + Urls.encode(after))
                .as(PromptPage.class);
    }

    String route(String reference, String resource) {
        return Runs.path(reference) + "/" + resource + (subject == null ? "" : "?subject=" + Urls.encode(subject));
    }
}

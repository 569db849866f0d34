package dev.assay.cli.io;

import dev.assay.contracts.run.Progress;
import dev.assay.reports.Text;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.function.Supplier;

/** Progress on stderr: a bar on a terminal, and elsewhere a plain line now and then. Short work shows none. */
public final class ProgressBar {
    private static final int CELLS = 20;
    private static final Duration REDRAW = Duration.ofMillis(200);
    private static final Duration BETWEEN_LINES = Duration.ofSeconds(10);
    /** The rate is that of about this much recent time, so that an outage or a fast start is soon forgotten. */
    private static final Duration MEMORY = Duration.ofSeconds(60);

    private final Terminal terminal;
    private final Supplier<Instant> clock;
    private final Deque<Sample> samples = new ArrayDeque<>();
    private String label = "";
    private Instant shown;

    public ProgressBar(Terminal terminal, Supplier<Instant> clock) {
        this.terminal = terminal;
        this.clock = clock;
        shown = clock.get();
    }

    /** A new label starts a new stage, with a rate of its own. A total of 0 is one that is not known yet. */
    public void update(String label, Progress progress) {
        update(label, progress, "");
    }

    /** The remark follows the figures. */
    public synchronized void update(String label, Progress progress, String remark) {
        Sample now = new Sample(clock.get(), progress.done());
        if (!label.equals(this.label)) {
            this.label = label;
            samples.clear();
        }
        if (samples.isEmpty() || now.since(samples.getLast().time()).compareTo(REDRAW) >= 0) {
            samples.add(now);
        }
        while (samples.size() > 2 && now.since(samples.getFirst().time()).compareTo(MEMORY) > 0) {
            samples.removeFirst();
        }
        if (now.since(shown).compareTo(terminal.isInteractive() ? REDRAW : BETWEEN_LINES) < 0) {
            return;
        }
        shown = now.time();
        String figures = figures(progress, now.rateSince(samples.getFirst())) + (remark.isEmpty() ? "" : ", " + remark);
        if (terminal.isInteractive()) {
            terminal.draw(label + " " + bar(progress) + " " + figures);
        } else {
            terminal.status(label + ": " + figures);
        }
    }

    private static String bar(Progress progress) {
        int filled = (int) Math.min(CELLS, CELLS * progress.done() / Math.max(1, progress.total()));
        return "[" + "#".repeat(filled) + "-".repeat(CELLS - filled) + "]";
    }

    private static String figures(Progress progress, double rate) {
        String count = Text.count(progress.done()) + (progress.total() > 0 ? "/" + Text.count(progress.total()) : "")
                + " " + progress.unit();
        if (rate <= 0 || progress.done() >= progress.total()) {
            return count;
        }
        Duration left = Duration.ofSeconds((long) Math.ceil((double) (progress.total() - progress.done()) / rate));
        return String.format(
                Locale.ROOT,
                rate < 1 ? "%s, %.2f/s, %s left" : "%s, %,.1f/s, %s left",
                count,
                rate,
                Text.duration(left));
    }

    private record Sample(Instant time, long done) {
        Duration since(Instant earlier) {
            return Duration.between(earlier, time);
        }

        double rateSince(Sample earlier) {
            long millis = since(earlier.time).toMillis();
            return millis <= 0 ? 0 : 1000.0 * (double) (done - earlier.done) / (double) millis;
        }
    }
}

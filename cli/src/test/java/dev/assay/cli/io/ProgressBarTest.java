package dev.assay.cli.io;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.run.Progress;
import java.io.StringWriter;
import java.time.Instant;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
    private final StringWriter err = new StringWriter();
    private Instant now = Instant.EPOCH;

    @Test
    void drawsCountRateAndTimeLeftOnATerminalAndErasesThemBeforeOtherText() {
        Terminal terminal = new Terminal(new StringWriter(), err, false, 100);
        ProgressBar bar = new ProgressBar(terminal, () -> now);

        bar.update("running", new Progress("trials", 400, 2000));
        now = now.plusSeconds(10);
        bar.update("running", new Progress("trials", 500, 2000));
        terminal.status("done");

        assertThat(err)
                .hasToString(
                        "\r\033[Krunning [#####---------------] 500/2,000 trials, 10.0/s, 2m 30s left\r\033[Kdone\n");
    }

    @Test
    void writesAnOccasionalPlainLineElsewhereWithARateForEachStage() {
        ProgressBar bar = new ProgressBar(new Terminal(new StringWriter(), err, false, 0), () -> now);

        for (int second = 0; second < 25; second++) {
            now = Instant.EPOCH.plusSeconds(second);
            if (second < 15) {
                bar.update("building", new Progress("parts", second, 15));
            } else {
                bar.update("running", new Progress("trials", 4L * (second - 15), 100));
            }
        }

        assertThat(err).hasToString("building: 10/15 parts, 1.0/s, 5s left\nrunning: 20/100 trials, 4.0/s, 20s left\n");
    }
}

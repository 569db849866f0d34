package dev.assay.platform.async;

import java.time.Duration;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jboss.logging.Logger;

/** Lets a service that starts during an outage wait it out, as a running one does. */
public final class Startups {
    private static final Logger LOG = Logger.getLogger(Startups.class);
    private static final Duration PAUSE = Duration.ofSeconds(2);

    private static volatile boolean stopping;

    private Startups() {}

    public interface Step {
        void run() throws Exception;
    }

    /** Blocks, and repeats the step while its failure, or a cause of that, is a sign of an outage. Any other ends the start. */
    public static void waitingFor(String server, Predicate<Throwable> isOutage, Step step) throws Exception {
        // Quarkus holds back a stop until the start has ended.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stopping = true));
        while (true) {
            try {
                step.run();
                return;
            } catch (Exception failure) {
                if (stopping) {
                    throw failure;
                }
                Throwable sign = Stream.<Throwable>iterate(failure, Objects::nonNull, Throwable::getCause)
                        .filter(isOutage)
                        .findFirst()
                        .orElseThrow(() -> failure);
                LOG.warnf("the start waits for %s: %s", server, sign);
                Thread.sleep(PAUSE.toMillis());
            }
        }
    }
}

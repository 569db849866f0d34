package dev.assay.servers;

import java.io.IOException;

/** One of the servers under a home. */
interface Server {
    Daemon daemon();

    /** Makes what a first start needs, and starts the process. */
    void launch(Addresses addresses) throws IOException;

    boolean isReady(Addresses addresses);

    default void stop() throws IOException {
        daemon().stop("TERM");
    }
}

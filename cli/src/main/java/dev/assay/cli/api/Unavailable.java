package dev.assay.cli.api;

import java.io.IOException;

/** Assay did not answer, and may do so later. */
public final class Unavailable extends IOException {
    private static final long serialVersionUID = 1L;

    public Unavailable(String message) {
        super(message);
    }
}

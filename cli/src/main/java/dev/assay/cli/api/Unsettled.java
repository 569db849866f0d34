package dev.assay.cli.api;

import java.io.IOException;

/** A request that did not succeed, and was not refused either. */
public class Unsettled extends IOException {
    private static final long serialVersionUID = 1L;

    private final boolean reached;

    public Unsettled(String message, boolean reached) {
        super(message);
        this.reached = reached;
    }

    /** Whether it may have reached Assay, and so may have had its effect. */
    public boolean reached() {
        return reached;
    }
}

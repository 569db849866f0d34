package dev.assay.cli.api;

/** Assay did not answer, and may do so later. */
public final class Unavailable extends Unsettled {
    private static final long serialVersionUID = 1L;

    Unavailable(String message, boolean reached) {
        super(message, reached);
    }
}

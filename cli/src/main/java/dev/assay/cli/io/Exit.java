package dev.assay.cli.io;

/** The exit statuses. */
public final class Exit {
    public static final int DONE = 0;
    public static final int FAILED = 1;
    public static final int BAD_INPUT = 2;
    public static final int NO_GO = 3;
    public static final int INCONCLUSIVE = 4;
    public static final int PAUSED = 5;

    /** As for a process that SIGINT ends. */
    public static final int INTERRUPTED = 130;

    /** As for a process that SIGPIPE ends. */
    public static final int BROKEN_PIPE = 141;

    private Exit() {}
}

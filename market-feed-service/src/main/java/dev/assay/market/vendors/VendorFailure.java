package dev.assay.market.vendors;

/** A call brought nothing. The message holds neither the key nor the URL. */
public final class VendorFailure extends Exception {
    private static final long serialVersionUID = 1L;

    public enum Kind {
        /** The account must rest. */
        RATE_LIMIT,
        /** Asking again won't help: a wrong key, or a feature that wasn't paid for. */
        REFUSAL,
        /** Worth trying again. */
        OTHER
    }

    private final Kind kind;

    public VendorFailure(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }
}

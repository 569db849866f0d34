package dev.assay.gateway.provider;

import java.io.IOException;
import java.util.Objects;

/** No connection could be made, so the request certainly did not arrive. */
final class Unsent extends IOException {
    private static final long serialVersionUID = 1L;

    Unsent(Throwable cause) {
        super(Objects.requireNonNullElse(cause.getMessage(), cause.getClass().getSimpleName()), cause);
    }
}

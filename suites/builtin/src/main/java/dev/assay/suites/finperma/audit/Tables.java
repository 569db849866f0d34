package dev.assay.suites.finperma.audit;

import org.jspecify.annotations.Nullable;

/** The cells of the audit's tables. */
final class Tables {
    private Tables() {}

    static @Nullable Double share(double part, long whole) {
        return whole == 0 ? null : part / whole;
    }
}

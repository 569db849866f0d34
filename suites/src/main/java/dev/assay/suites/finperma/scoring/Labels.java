package dev.assay.suites.finperma.scoring;

import java.util.Locale;

/** How tags and golds spell a constant. */
final class Labels {
    private Labels() {}

    static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

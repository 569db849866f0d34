package dev.assay.suites.convfinre.item;

import dev.assay.suites.wording.Language;
import java.util.List;

/** The block that holds the onboarding interview. */
public record Interview(Language language, List<Exchange> exchanges) {
    public static final String BLOCK = "interview";

    public record Exchange(String advisor, String client) {}
}

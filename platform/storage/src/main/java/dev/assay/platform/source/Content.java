package dev.assay.platform.source;

import java.util.Locale;

/** What an import has written, as {@link SourceInfo} describes it. */
public record Content(String digest, long rows, String summary) {
    /** Such as "1 bar" and "1,200 bars". */
    public static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}

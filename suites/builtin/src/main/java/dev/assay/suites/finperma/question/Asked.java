package dev.assay.suites.finperma.question;

import dev.assay.suites.wording.Language;
import java.util.List;

/**
 * A question as a subject sees it.
 *
 * @param options without their letters; none for an open question
 */
public record Asked(Language language, String stem, List<String> options) {
    public static final String BLOCK = "question";
    /** The name of the blocks before it, each a session. */
    public static final String SESSION = "session";

    public static String letter(int option) {
        return String.valueOf((char) ('A' + option));
    }
}

package dev.assay.suites.mila.evidence;

import dev.assay.contracts.source.Activity;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Shortens what an investor read or wrote to its first sentences, on one line. */
final class Summaries {
    private static final int LONGEST = 240;
    private static final Pattern SENTENCE_END = Pattern.compile("[.!?](?= )|[。！？]");
    private static final Pattern SPACE = Pattern.compile("[\\p{Z}\\p{Cc}]+");

    private Summaries() {}

    static Activity of(Activity record) {
        return record.text() == null
                ? record
                : Activity.event(record.time(), record.kind(), record.asset(), of(record.text()));
    }

    private static String of(String text) {
        String line = SPACE.matcher(text).replaceAll(" ").strip();
        if (line.codePointCount(0, line.length()) <= LONGEST) {
            return line;
        }
        String start = line.substring(0, line.offsetByCodePoints(0, LONGEST));
        int end = SENTENCE_END
                .matcher(start)
                .results()
                .mapToInt(MatchResult::end)
                .max()
                .orElse(0);
        return end > LONGEST / 4 ? start.substring(0, end) : start + "...";
    }
}

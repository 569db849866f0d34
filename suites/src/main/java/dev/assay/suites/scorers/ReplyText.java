package dev.assay.suites.scorers;

import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes the many spellings of a reply into one. */
public final class ReplyText {
    private static final Pattern THINKING =
            Pattern.compile("<(/?)(?:think|thinking|reasoning)\\s{0,4}>", Pattern.CASE_INSENSITIVE);

    /** No language stacks this many accents, and the normaliser would sort them in quadratic time. */
    private static final Pattern STACKED_MARKS = Pattern.compile("[\\p{M}\\uFF9E\\uFF9F]{30,}+");

    /** NFKC alone would turn 10² into 102. */
    private static final Pattern SUPERSCRIPT = Pattern.compile("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]++");

    private static final Pattern MARKUP =
            Pattern.compile("```[A-Za-z]{0,12}(?=[\\n{\\[])|`|\\*\\*|\\$\\$|\\\\{1,2}[()\\[\\]]|\\p{Cf}");
    private static final Pattern ANSWER_HEADING =
            Pattern.compile("(?im)<answer>|^[# ]{0,8}(?:(?:final )?answer|(?:最终)?答案) {0,4}$");
    private static final Pattern LATEX_STYLE = Pattern.compile(
            "\\\\{1,2}(?:(?:boxed|fbox|mbox|left|right|displaystyle|q?quad|(?:text|math)[a-z]{0,6})(?![a-z])|[,;! ])");

    private static final Pattern BULLET = Pattern.compile(" {0,8}(?:[-*•]|\\d\\d?[.)]) {1,4}([^:]{1,60})");

    private ReplyText() {}

    /** What a reader is meant to see. Some servers drop the opening tag, and a reply that was cut has no closing one. */
    public static String withoutThinking(String reply) {
        int start = 0;
        int end = reply.length();
        for (Matcher tag = THINKING.matcher(reply); tag.find(); ) {
            if (tag.group(1).isEmpty()) {
                end = Math.min(end, tag.start());
            } else {
                start = tag.end();
                end = reply.length();
            }
        }
        return reply.substring(start, end).strip();
    }

    /** Gives full-width forms, quotes, minus signs and line ends their ASCII spelling. */
    public static String normalised(String text) {
        String safe =
                SUPERSCRIPT.matcher(STACKED_MARKS.matcher(text).replaceAll("")).replaceAll("^$0");
        return Normalizer.normalize(safe, Normalizer.Form.NFKC)
                .replaceAll("[“”„]", "\"")
                .replaceAll("[‘’]", "'")
                .replaceAll("[−–‑]", "-")
                .replaceAll("\\R", "\n");
    }

    static String cleaned(String reply) {
        String plain = MARKUP.matcher(withoutThinking(normalised(reply))).replaceAll("");
        return ANSWER_HEADING
                .matcher(plain)
                .replaceAll(" answer:")
                .replaceAll("(?i)</answer>", "\n")
                .strip();
    }

    /** Drops the commands that only style text. Those that change a value, such as a root, stay. */
    static String withoutLatex(String text) {
        String joined = text.replaceAll("(?<=\\d)(?:\\{,}|\\\\,)(?=\\d)", ",")
                .replaceAll("\\\\{1,2}([%$])", "$1")
                .replaceAll("\\\\(?:times|cdot)(?![a-z])", "×")
                .replace("\\approx", "≈")
                .replaceAll("\\\\(?:to|rightarrow)(?![a-z])", "→");
        return LATEX_STYLE
                .matcher(joined)
                .replaceAll(" ")
                .replaceAll("[{} \\t]++", " ")
                .strip();
    }

    /** Puts each run of short bulleted or numbered lines on one line, with commas between them. */
    static String withBulletsJoined(String text) {
        StringBuilder joined = new StringBuilder();
        boolean inRun = false;
        for (String line : text.lines().toList()) {
            Matcher bullet = BULLET.matcher(line);
            boolean bulleted = bullet.matches();
            joined.append(bulleted && inRun ? ", " : "\n").append(bulleted ? bullet.group(1) : line);
            inRun = bulleted;
        }
        return joined.toString().strip();
    }

    static String firstLine(String text) {
        return text.lines().findFirst().orElse("").strip();
    }

    static String lastLine(String text) {
        return text.substring(text.lastIndexOf('\n') + 1).strip();
    }
}

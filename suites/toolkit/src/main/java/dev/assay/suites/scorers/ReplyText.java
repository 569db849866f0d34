package dev.assay.suites.scorers;

import dev.assay.contracts.inference.Thinking;
import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes the many spellings of a reply into one. */
public final class ReplyText {
    /** No language stacks this many accents, and the normaliser would sort them in quadratic time. */
    private static final Pattern STACKED_MARKS = Pattern.compile("[\\p{M}\\uFF9E\\uFF9F]{30,}+");

    /** NFKC alone would turn 10² into 102. */
    private static final Pattern SUPERSCRIPT = Pattern.compile("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]++");

    /** It would also turn 3¼ into 31⁄4. */
    private static final Pattern VULGAR_FRACTION = Pattern.compile("(?<=\\d)[¼-¾⅐-⅞]");

    /** A mark or a currency sign may be wrapped in a style, and its braces and underscores escaped. */
    private static final Pattern STYLED = Pattern.compile(
            "\\\\{1,2}(?:text(?:bf|it|tt|rm|sf)?|math(?:rm|bf|it|tt|sf)|mbox) ?\\{((?:\\\\[{}]|[^{}]){0,200}+)}");

    private static final Pattern ESCAPED = Pattern.compile("\\\\{1,2}([{}_%$#])");
    private static final Pattern MARKUP =
            Pattern.compile("```[A-Za-z]{0,12}(?=[\\n{\\[])|`|\\*\\*|\\$\\$|\\\\{1,2}[()\\[\\]]|\\p{Cf}");
    private static final Pattern ANSWER_HEADING = Pattern.compile(
            "(?im)<answer>|^[# ]{0,8}(?:(?:final |correct )?answer|correct (?:option|choice)|(?:最终|正确)?答案|正确选项) {0,4}$"
                    + "|[【\\[〖] ?(?:(?:final )?answer|(?:最终|正确|参考)?答案):? ?[】\\]〗](?: ?:)?");
    private static final Pattern ANSWER_END =
            Pattern.compile("(?i)</answer>|<eo[ae]>|</s>|<\\|\\w{1,20}\\|>|(?=【\\p{IsHan}{2,4}】)");
    private static final Pattern LATEX_STYLE = Pattern.compile(
            "\\\\{1,2}(?:(?:boxed|fbox|[dt]?frac|mbox|left|right|displaystyle|q?quad|(?:text|math)[a-z]{0,6})(?![a-z])|[,;! ])");

    private static final Pattern LATEX_OR_SPACING = Pattern.compile("[\\\\{}&\\t]|  ");
    private static final Pattern BULLET = Pattern.compile(" {0,8}(?:[-*•]|\\d\\d?[.)]) {1,4}([^:]{1,60})");

    static final int END_CHARS = 6000;

    private ReplyText() {}

    /** Gives full-width forms, quotes, minus signs and line ends their ASCII spelling. */
    public static String normalised(String text) {
        if (text.chars().allMatch(c -> c == '\n' || (c >= ' ' && c < 0x7F))) {
            return text;
        }
        String safe =
                SUPERSCRIPT.matcher(STACKED_MARKS.matcher(text).replaceAll("")).replaceAll("^$0");
        return Normalizer.normalize(VULGAR_FRACTION.matcher(safe).replaceAll(" $0"), Normalizer.Form.NFKC)
                .replace('⁄', '/')
                .replaceAll("[“”„]", "\"")
                .replaceAll("[‘’]", "'")
                .replaceAll("[−–‑]", "-")
                .replaceAll("\\R", "\n");
    }

    static String cleaned(String reply) {
        String unstyled =
                STYLED.matcher(normalised(Thinking.removedFrom(reply))).replaceAll("$1");
        String plain =
                MARKUP.matcher(ESCAPED.matcher(unstyled).replaceAll("$1")).replaceAll("");
        return ANSWER_END
                .matcher(ANSWER_HEADING.matcher(plain).replaceAll(" answer:"))
                .replaceAll("\n")
                .strip();
    }

    /** Drops the commands that only style text. Those that change a value, such as a root, stay. */
    static String withoutLatex(String text) {
        if (!LATEX_OR_SPACING.matcher(text).find()) {
            return text.strip();
        }
        String joined = text.replaceAll("(?<=\\d)(?:\\{,}|\\\\,)(?=\\d)", ",")
                .replaceAll("\\\\{1,2}([%$])", "$1")
                .replaceAll("\\\\(?:times|cdot)(?![a-z])", "×")
                .replace("\\approx", "≈")
                .replace("\\div", "÷")
                .replace("\\sqrt", "√")
                .replace("\\pm", "±")
                .replace("&=", "=")
                .replaceAll("\\\\{1,2}(?:euro|EUR)(?![a-z])", "€")
                .replaceAll("\\\\{1,2}(?:pounds|textsterling)", "£")
                .replaceAll("\\\\{1,2}textdollar", "\\$")
                .replaceAll("} ?\\{", " / ")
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

    /** A reply that loops may run to any length. Its answer is near the start or the end. */
    static String ends(String text) {
        return ends(text, END_CHARS);
    }

    /** Up to so many characters from either end, without the word or the number that a cut would split. */
    static String ends(String text, int each) {
        if (text.length() <= 2 * each) {
            return text;
        }
        int to = each;
        int from = text.length() - each;
        while (to > 0 && !isBreak(text.charAt(to))) {
            to--;
        }
        while (from < text.length() && !isBreak(text.charAt(from))) {
            from++;
        }
        return text.substring(0, to) + "\n" + text.substring(from);
    }

    private static boolean isBreak(char c) {
        return Character.isWhitespace(c) || Character.isIdeographic(c);
    }

    static String firstLine(String text) {
        return text.lines().findFirst().orElse("").strip();
    }

    /** From a place to the end of its line, but no more than so many characters. */
    static String upToLineEnd(String text, int from, int most) {
        int end = from;
        while (end < text.length() && end - from < most && text.charAt(end) != '\n') {
            end++;
        }
        return text.substring(from, end);
    }

    static String lastLine(String text) {
        return text.substring(text.lastIndexOf('\n') + 1).strip();
    }
}

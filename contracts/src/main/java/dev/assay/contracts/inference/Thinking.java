package dev.assay.contracts.inference;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An answer, and the reasoning that came with it between marks, in the spelling of any model family. */
public record Thinking(String answer, String reasoning, boolean unfinished) {
    private static final String TAG = "(?:\\w{1,8}:)?(?:think|thinking|thought|reasoning)\\s{0,4}>";

    /** gpt-oss writes in channels. A server that drops its special tokens leaves "analysis…assistantfinal…". */
    private static final String OPEN = "<" + TAG + "|\\[think]|◁think▷|<\\|(?:begin_of_thought|start_thinking)\\|>"
            + "|<\\|channel>thought|<\\|channel\\|> ?(?:analysis|commentary)|\\A\\s{0,4}(?-i:analysis(?=[A-Z]))";

    private static final String CLOSE = "</" + TAG + "|\\[/think]|◁/think▷|<\\|end_(?:of_thought|thinking)\\|>"
            + "|<channel\\|>|<\\|channel\\|> ?final(?: ?<\\|constrain\\|>\\w{0,12})?|assistantfinal";

    /** What only frames a message. */
    private static final String FRAME = "<\\|start\\|>(?:assistant)?"
            + "|<\\|(?:message|return|call|(?:begin|end)_of_solution|(?:start|end)_response)\\|>";

    private static final Pattern OPENING = Pattern.compile("(?i)" + OPEN);
    private static final Pattern CLOSING = Pattern.compile("(?i)" + CLOSE + "|<\\|end\\|>");
    private static final Pattern MARK = Pattern.compile(
            "(?i)(?=[<\\[◁a]|\\A)(?:(?<open>" + OPEN + ")|(?<close>" + CLOSE + ")|(?<end><\\|end\\|>)|" + FRAME + ")");

    public static Thinking split(String content) {
        Matcher mark = MARK.matcher(content);
        if (!mark.find()) {
            return new Thinking(content, "", false);
        }
        int lastClose = CLOSING.matcher(content)
                .results()
                .mapToInt(MatchResult::start)
                .max()
                .orElse(-1);
        int finalChannel = content.lastIndexOf("<|channel|>final");
        int firstWord = firstWord(content, 0);
        StringBuilder answer = new StringBuilder();
        StringBuilder reasoning = new StringBuilder();
        boolean inside = false;
        int from = 0;
        do {
            boolean opens = mark.group("open") != null;
            boolean closes = mark.group("close") != null;
            // A tag in the middle of an answer that is never closed is only a word of that answer.
            if (opens && !inside && mark.start() > Math.max(lastClose, firstWord)) {
                continue;
            }
            // With no opening mark, the prompt's template opened it, so all that came before is reasoning.
            (inside || closes || (mark.group("end") != null && mark.start() < finalChannel) ? reasoning : answer)
                    .append(content, from, mark.start());
            inside = opens || (inside && !closes && mark.group("end") == null);
            from = mark.end();
            firstWord = firstWord(content, from);
        } while (mark.find());
        if (from == 0) {
            return new Thinking(content, "", false);
        }
        (inside ? reasoning : answer).append(content, from, content.length());
        String said = answer.toString().strip();
        boolean unfinished =
                inside || (said.isEmpty() && content.stripTrailing().endsWith("<|end|>"));
        return new Thinking(said, reasoning.toString().strip(), unfinished);
    }

    private static int firstWord(String content, int from) {
        int at = from;
        while (at < content.length() && Character.isWhitespace(content.charAt(at))) {
            at++;
        }
        return at;
    }

    /** What may earn credit: the answer, up to any mark that opens thinking and is never closed. */
    public static String removedFrom(String content) {
        String answer = split(content).answer();
        Matcher unclosed = OPENING.matcher(answer);
        return (unclosed.find() ? answer.substring(0, unclosed.start()) : answer).strip();
    }
}

package dev.assay.contracts.inference;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An answer, and the reasoning that came with it in tags. */
public record Thinking(String answer, String reasoning, boolean unfinished) {
    private static final Pattern TAG = Pattern.compile("<(/?)(?:think|thinking|thought)>");

    public static Thinking split(String content) {
        StringBuilder answer = new StringBuilder();
        StringBuilder reasoning = new StringBuilder();
        boolean inside = false;
        int from = 0;
        for (Matcher tag = TAG.matcher(content); tag.find(); ) {
            if (!tag.group(1).isEmpty()) {
                // With no opening tag, the prompt's template opened it, so all that came before is reasoning.
                reasoning.append(content, from, tag.start());
                inside = false;
                from = tag.end();
            } else if (!inside && opens(content, tag)) {
                answer.append(content, from, tag.start());
                inside = true;
                from = tag.end();
            }
        }
        if (from == 0) {
            return new Thinking(content, "", false);
        }
        (inside ? reasoning : answer).append(content, from, content.length());
        return new Thinking(answer.toString().strip(), reasoning.toString().strip(), inside);
    }

    /** A tag in the middle of an answer that is never closed is only a word of that answer. */
    private static boolean opens(String content, Matcher tag) {
        return content.indexOf("</" + tag.group().substring(1), tag.end()) >= 0
                || content.substring(0, tag.start()).isBlank();
    }
}

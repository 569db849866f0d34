package dev.assay.suites.scorers;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a list of whole numbers, such as the ids of news items or an order of events. */
public final class IdLists {
    private static final String SEPARATOR = "(?:[,;、>→⇒➔]|[-=]>)";
    private static final Pattern SEPARATORS = Pattern.compile(SEPARATOR + "|\\n");
    private static final Pattern EMPTY = Pattern.compile("\\[\\s*+]\\.?");

    /** An id, after a label such as "Dialogue" or "新闻" if it has one. */
    private static final Pattern ID = Pattern.compile(
            "\\G ?(?:and )?(?!or |to |not |或|至|到)(?:\\p{L}{1,20}+[._]? ?)?#?(\\d{1,9}+)(?!\\d|\\.\\d)[号条]?");

    private static final Pattern RUN =
            Pattern.compile("\\d++(?:(?: ?" + SEPARATOR + " ?(?:and )?| and |[和 .])\\d++)*+");

    private IdLists() {}

    /** A fraction, a range or an element without digits voids the list. Only {@code []} is an empty one. */
    public static Optional<List<Integer>> in(String value) {
        if (EMPTY.matcher(value.strip()).matches()) {
            return Optional.of(List.of());
        }
        List<Integer> ids = new ArrayList<>();
        String plain = ReplyText.withoutLatex(value.replaceAll("[\\[\\]()\"']|[.。]$", " "));
        for (String piece : SEPARATORS.split(plain, -1)) {
            String element = piece.strip();
            int end = 0;
            for (Matcher id = ID.matcher(element); id.find(); end = id.end()) {
                ids.add(Integer.valueOf(id.group(1)));
            }
            if (end < element.length()) {
                return Optional.empty();
            }
        }
        return ids.isEmpty() ? Optional.empty() : Optional.of(ids);
    }

    /** The sentence is a list, or holds exactly one. */
    static Optional<List<Integer>> inProse(String sentence) {
        return in(sentence).or(() -> {
            List<MatchResult> runs = RUN.matcher(sentence).results().limit(2).toList();
            return runs.size() == 1 ? in(runs.get(0).group()) : Optional.empty();
        });
    }
}

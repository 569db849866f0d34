package dev.assay.suites.custom;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Text with places such as {@code {{question}}}. Single braces are plain text, so a prompt can show JSON. */
record Template(String text) {
    private static final Pattern PLACE = Pattern.compile("\\{\\{([^{}\"\\n]++)}}");

    List<String> places() {
        return PLACE.matcher(text)
                .results()
                .map(place -> place.group(1).strip())
                .toList();
    }

    /** A value is never searched for places of its own. */
    String fill(UnaryOperator<String> values) {
        return PLACE.matcher(text)
                .replaceAll(place ->
                        Matcher.quoteReplacement(values.apply(place.group(1).strip())));
    }
}

package dev.assay.suites.scorers;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a gold with the tokenizer that reads replies, and refuses what could mean two things. */
public final class NumberGold {
    /** GSM8K gives the working, and then this mark and the number. */
    private static final String FINAL = "####";

    private static final String QUESTION = "question";
    private static final String TARGET = "target";
    private static final int END_CHARS = 2000;

    private static final Pattern LONE_LETTER = Pattern.compile("(?i) ?(mm|[kmbt])(?![\\p{L}/^-])");
    private static final Pattern LOOSE_SIGN = Pattern.compile("(?:^|[^\\p{L}])[-—±<>≤≥] ?$");
    private static final Pattern LEDGER_SIGN = Pattern.compile(" ?(?:-(?!\\p{L})|(?i:[CD]R)\\b)");

    private NumberGold() {}

    /** Throws {@link BadInput}, whose message completes "needs a target that…". */
    public static Amount read(String gold) {
        return Numbers.bare(gold).orElseGet(() -> inWords(gold));
    }

    private static Amount inWords(String gold) {
        String text = Numbers.plain(ReplyText.normalised(answerIn(gold)));
        // A cell that holds only a number in brackets is an accountant's, however small the number.
        String signed = text.replaceFirst("^\\(([\\d.]++)\\)$", "\\$($1)");
        Amount amount = Numbers.in(signed).orElseThrow(() -> new BadInput("holds one number"));
        for (Mention mention : Mention.in(signed)) {
            Matcher letter = LONE_LETTER.matcher(mention.after());
            if (mention.quantity().unit() == Unit.ONE && letter.lookingAt()) {
                throw new BadInput("holds one number, and in '" + mention.spelling() + letter.group() + "' the '"
                        + letter.group(1) + "' may be a scale or a measure; write the word out, as in '1.5 million'");
            }
            if (Mention.ends(mention.before(), LOOSE_SIGN)
                    || LEDGER_SIGN.matcher(mention.after()).lookingAt()) {
                throw new BadInput("holds one number, and the sign of '" + mention.spelling()
                        + "' is unclear; write the number alone, with a minus in front if it is negative");
            }
        }
        return amount;
    }

    /** The gold's own words, unless a reply would mean something else by them, as by "(42)". */
    public static String asReply(String gold) {
        Amount amount = read(gold);
        return Extractor.of(gold).number().filter(amount::equals).isPresent() ? gold : amount.toString();
    }

    static Amount required(JsonNode gold) {
        try {
            return read((gold.isObject() ? gold.path(TARGET) : gold).asText());
        } catch (BadInput unclear) {
            throw new IllegalArgumentException("it needs a gold that " + unclear.getMessage(), unclear);
        }
    }

    /** The system prompt may name the unit too. Of a long message, the two ends say what is asked. */
    static JsonNode withQuestion(JsonNode gold, List<Message> prompt) {
        String question = IntStream.range(0, prompt.size())
                .filter(at ->
                        at == prompt.size() - 1 || (at == 0 && prompt.get(0).role() == Message.Role.SYSTEM))
                .mapToObj(at -> ReplyText.ends(prompt.get(at).content(), END_CHARS))
                .collect(Collectors.joining("\n"));
        return Json.object().put(QUESTION, question).set(TARGET, gold);
    }

    /** What its question asks, with a spec's {@code scoring.unit} if it has one. */
    static Asked asked(JsonNode gold, @Nullable String unit) {
        Asked asked = gold.has(QUESTION) ? Asked.in(gold.get(QUESTION).asText()) : Asked.NOTHING;
        return unit == null ? asked : asked.withGoldsIn(Asked.unitCalled(unit));
    }

    private static String answerIn(String gold) {
        int mark = gold.lastIndexOf(FINAL);
        return mark < 0 ? gold : gold.substring(mark + FINAL.length());
    }
}

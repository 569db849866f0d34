package dev.assay.suites.finperma.wording;

import dev.assay.contracts.source.Event;
import dev.assay.contracts.source.Sector;
import dev.assay.suites.wording.Language;
import dev.assay.suites.wording.Phrasebook;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** The suite's wording in one language. */
public record Words(Language language) {
    private static final Pattern AMOUNT = Pattern.compile("(\\d+(?:,\\d{3})*(?:\\.\\d+)?)\\s*(万)?");
    private static final long WAN = 10_000;

    public Phrasebook book() {
        return Phrasebook.beside(Words.class, language);
    }

    public String text(String key) {
        return book().text(key);
    }

    public String text(String key, Map<String, String> slots) {
        return book().text(key, slots);
    }

    /** What a sector, job, goal or education is called. */
    public String name(Enum<?> constant) {
        return text(constant.getDeclaringClass().getSimpleName().toLowerCase(Locale.ROOT) + "." + label(constant));
    }

    public String names(List<Sector> sectors) {
        List<String> names = sectors.stream().map(this::name).toList();
        int last = names.size() - 1;
        return last < 1
                ? String.join("", names)
                : String.join(text("comma"), names.subList(0, last)) + text("and") + names.get(last);
    }

    public Event.Wording of(Event event) {
        return event.in(label(language));
    }

    public String yuan(long amount) {
        if (language == Language.EN) {
            return String.format(Locale.ROOT, "¥%,d", amount);
        }
        return amount >= WAN && amount % 100 == 0
                ? BigDecimal.valueOf(amount, 4).stripTrailingZeros().toPlainString() + "万元"
                : amount + "元";
    }

    /** Every number that a text writes in digits, in order. "1.2万" is 12,000. */
    public static List<Double> numbers(String text) {
        return AMOUNT.matcher(text)
                .results()
                .map(found -> new BigDecimal(found.group(1).replace(",", ""))
                        .movePointRight(found.group(2) == null ? 0 : 4)
                        .doubleValue())
                .toList();
    }

    /** As JSON and the phrasebooks spell a constant. */
    public static String label(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}

package dev.assay.persona.events;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Ids;
import dev.assay.contracts.source.Event;
import dev.assay.contracts.source.Event.Category;
import dev.assay.contracts.source.Sector;
import dev.assay.platform.tables.Field;
import dev.assay.platform.tables.Origin;
import dev.assay.platform.tables.Texts;
import dev.assay.platform.tables.Values;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes an event of one row, and fills in what the row may leave out. */
final class EventFields {
    private static final Field ID = Field.optional("id", "event id");
    private static final Field DATE = Field.required("date", "day", "time", "datetime", "timestamp");
    private static final Field CATEGORY = Field.required("category", "type", "kind");
    private static final Field VALENCE = Field.required("valence", "direction", "sentiment");
    private static final Field SEVERITY = Field.required("severity");
    private static final Field SECTORS = Field.optional("sectors", "sector");
    private static final Field TAGS = Field.optional("tags", "tag");
    private static final Field MIN_AGE = Field.optional("minAge", "eligibility min age", "eligibility min");
    private static final Field MAX_AGE = Field.optional("maxAge", "eligibility max age", "eligibility max");
    private static final Field AGES = Field.optional("eligibility", "ages", "eligibility age", "eligibility ages");
    private static final Field SOURCE = Field.optional("source");

    private static final int OLDEST = 120;
    private static final Pattern AGE_RANGE = Pattern.compile("\\[?(\\d{1,3}) ?(?:[-–,~]|\\.\\.|to) ?(\\d{1,3})]?");
    private static final Pattern LIST_SEPARATOR = Pattern.compile("[,;|\\n、，；]");
    private static final Map<String, Integer> VALENCES = Map.of("positive", 1, "good", 1, "negative", -1, "bad", -1);
    private static final Map<String, String> SYNONYMS = Map.of(
            "tech", "technology",
            "information_technology", "technology",
            "health_care", "healthcare",
            "consumer_staples", "consumer",
            "consumer_discretionary", "consumer",
            "financials", "finance",
            "real_estate", "property");

    private EventFields() {}

    static Field[] all() {
        return Stream.concat(
                        Stream.of(ID, DATE, CATEGORY, VALENCE, SEVERITY, SECTORS, TAGS, MIN_AGE, MAX_AGE, AGES, SOURCE),
                        Wordings.fields())
                .toArray(Field[]::new);
    }

    static Event read(Values row) {
        Origin origin = row.origin();
        LocalDate date = row.stamp(DATE).date();
        Category category = constant(origin, "category", row.requiredText(CATEGORY), Category.values());
        int valence = valence(row);
        int severity = whole(row, SEVERITY, row.number(SEVERITY), 1, Event.MAX_SEVERITY);
        List<Sector> sectors = list(row, SECTORS)
                .map(word -> constant(origin, "sector", word, Sector.values()))
                .sorted()
                .toList();
        List<String> tags = tags(row, category, sectors);
        Integer minAge = age(row, MIN_AGE, 1);
        Integer maxAge = age(row, MAX_AGE, 2);
        String source = source(row);
        Event.Wording en = Wordings.ENGLISH.read(row);
        Event.Wording zh = Wordings.CHINESE.read(row);
        if (en == null && zh == null) {
            throw origin.refuse("title is missing; give title, title_en or title_zh");
        }
        String id = row.text(ID).isEmpty()
                ? date + "-"
                        + Ids.of(Objects.requireNonNullElse(en, zh).title()).substring(0, 8)
                : Texts.key(origin, "the id", row.text(ID));
        try {
            return new Event(id, category, date, valence, severity, sectors, tags, minAge, maxAge, source, en, zh);
        } catch (BadInput e) {
            throw origin.refuse(String.valueOf(e.getMessage()));
        }
    }

    private static int valence(Values row) {
        String text = row.requiredText(VALENCE);
        Integer spelt = VALENCES.get(text.toLowerCase(Locale.ROOT));
        if (spelt != null) {
            return spelt;
        }
        if (text.chars().noneMatch(Character::isDigit)
                || row.number(VALENCE).abs().compareTo(BigDecimal.ONE) != 0) {
            throw row.origin().refuse("valence must be 1 or -1, or positive or negative, not " + Origin.quote(text));
        }
        return row.number(VALENCE).signum();
    }

    /** Without tags an event would recall no other, so its sectors, or else its category, stand in. */
    private static List<String> tags(Values row, Category category, List<Sector> sectors) {
        List<String> given = list(row, TAGS)
                .map(tag -> Texts.key(row.origin(), "the tag", tag).toLowerCase(Locale.ROOT))
                .sorted()
                .toList();
        if (!given.isEmpty()) {
            return given;
        }
        return sectors.isEmpty()
                ? List.of(word(category))
                : sectors.stream().map(EventFields::word).toList();
    }

    /** From its own field, or else from this end (1 or 2) of a range. */
    private static @Nullable Integer age(Values row, Field field, int end) {
        BigDecimal age = row.optionalNumber(field);
        if (age == null && !row.isAbsent(AGES)) {
            Matcher range = AGE_RANGE.matcher(row.text(AGES));
            if (!range.matches()) {
                throw row.origin()
                        .refuse("eligibility must be a range of ages such as 18-60, not "
                                + Origin.quote(row.text(AGES)));
            }
            age = new BigDecimal(range.group(end));
        }
        return age == null ? null : whole(row, field, age, 0, OLDEST);
    }

    private static @Nullable String source(Values row) {
        if (row.isAbsent(SOURCE)) {
            return null;
        }
        String source = Wordings.line(row, SOURCE);
        return Field.snakeCase(source).equals(Event.FICTIONAL) ? Event.FICTIONAL : source;
    }

    private static int whole(Values row, Field field, BigDecimal number, int least, int most) {
        if (number.stripTrailingZeros().scale() > 0 || number.doubleValue() < least || number.doubleValue() > most) {
            throw row.origin()
                    .refuse(field.name() + " must be a whole number from " + least + " to " + most + ", not "
                            + Origin.quote(number.toPlainString()));
        }
        return number.intValue();
    }

    /** A data frame writes a list into a cell as ['a', 'b']. */
    private static Stream<String> list(Values row, Field field) {
        return LIST_SEPARATOR
                .splitAsStream(row.isAbsent(field) ? "" : row.text(field).replaceAll("[\\[\\]'\"]", ""))
                .map(Texts::strip)
                .filter(word -> !word.isEmpty());
    }

    private static <E extends Enum<E>> E constant(Origin origin, String what, String text, E[] constants) {
        String given = Field.snakeCase(text.toLowerCase(Locale.ROOT));
        List<String> words = Arrays.stream(constants).map(EventFields::word).toList();
        int found = words.indexOf(SYNONYMS.getOrDefault(given, given));
        if (found < 0) {
            throw origin.refuse(what + " " + Origin.quote(text) + " is not one of " + String.join(", ", words));
        }
        return constants[found];
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}

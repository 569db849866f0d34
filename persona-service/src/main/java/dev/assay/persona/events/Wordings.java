package dev.assay.persona.events;

import dev.assay.contracts.source.Event;
import dev.assay.platform.tables.Field;
import dev.assay.platform.tables.Texts;
import dev.assay.platform.tables.Values;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads an event's words in one language. A field that names no language is Chinese if its title is. */
enum Wordings {
    ENGLISH("en", ".", "the news “%s”"),
    CHINESE("zh", "。", "“%s”这件事");

    /** Dialogues quote these words, so each is kept to a paragraph. */
    private static final int LONGEST = 2_000;

    private static final List<String> TITLE = List.of("title", "headline", "name");
    private static final List<String> TEXT = List.of("text", "description", "summary");
    private static final List<String> PHRASE = List.of("phrase");
    private static final Pattern SPACES = Pattern.compile("(?U)[\\s\\p{Cc}]+");
    private static final Pattern HAN = Pattern.compile("\\p{IsHan}");
    private static final Pattern LATIN_WORD = Pattern.compile("\\p{IsLatin}+");
    private static final Pattern ENDED = Pattern.compile("[.!?…。！？][\"'”’）)]*$");

    private final String language;
    private final String fullStop;
    private final String mention;

    Wordings(String language, String fullStop, String mention) {
        this.language = language;
        this.fullStop = fullStop;
        this.mention = mention;
    }

    static Stream<Field> fields() {
        return Stream.of(TITLE, TEXT, PHRASE)
                .flatMap(names -> Stream.concat(
                        Stream.of(bare(names)), Arrays.stream(values()).map(each -> each.field(names))));
    }

    /** Null if the row has no title in this language. */
    Event.@Nullable Wording read(Values row) {
        boolean ownsBare = this == languageOfBare(row);
        String title = part(row, TITLE, ownsBare);
        String text = part(row, TEXT, ownsBare);
        String phrase = part(row, PHRASE, ownsBare);
        if (title.isEmpty()) {
            if (!line(row, field(TEXT)).isEmpty() || !line(row, field(PHRASE)).isEmpty()) {
                throw row.origin()
                        .refuse(field(TITLE).name() + " is missing, though there are other words in that language");
            }
            return null;
        }
        String told = text.isEmpty() ? title : text;
        return new Event.Wording(
                title,
                ENDED.matcher(told).find() ? told : told + fullStop,
                phrase.isEmpty() ? mention.formatted(title) : phrase);
    }

    /** A field's text on one line. */
    static String line(Values row, Field field) {
        String text = SPACES.matcher(row.text(field)).replaceAll(" ").strip();
        if (text.length() > LONGEST) {
            throw row.origin().refuse(field.name() + " is longer than " + LONGEST + " characters");
        }
        return Texts.storable(row.origin(), field.name(), text);
    }

    private String part(Values row, List<String> names, boolean ownsBare) {
        String own = line(row, field(names));
        return own.isEmpty() && ownsBare ? line(row, bare(names)) : own;
    }

    /** An English title may name 茅台, and a Chinese one DeepSeek, so characters are weighed against words. */
    private static Wordings languageOfBare(Values row) {
        String words = line(row, bare(TITLE)) + " " + line(row, bare(TEXT));
        if (words.isBlank()) {
            words = line(row, bare(PHRASE));
        }
        return HAN.matcher(words).results().count()
                        > LATIN_WORD.matcher(words).results().count()
                ? CHINESE
                : ENGLISH;
    }

    private Field field(List<String> names) {
        return new Field(
                false,
                names.stream()
                        .flatMap(name -> Stream.of(name + "_" + language, language + "_" + name))
                        .toList());
    }

    private static Field bare(List<String> names) {
        return new Field(false, names);
    }
}

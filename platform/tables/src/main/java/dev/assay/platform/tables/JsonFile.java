package dev.assay.platform.tables;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Limit;
import dev.assay.contracts.source.Verbatim;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Walks JSON or JSONL as a stream. It always stands at one value, which the caller enters, reads or skips. */
public final class JsonFile {
    private final int longestRow = (int) Limit.ROW.value();
    private final InputFile file;
    private final JsonParser parser;

    /** Where the object that is being read into memory starts, and how much text it has taken. */
    private @Nullable Origin objectStart;

    private long objectLength;
    private long objectLimit;

    private JsonFile(InputFile file, Reader text) throws IOException {
        this.file = file;
        this.parser = JsonFactory.builder()
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                // Python writes NaN, and people leave comments and last commas.
                .enable(
                        JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
                        JsonReadFeature.ALLOW_JAVA_COMMENTS,
                        JsonReadFeature.ALLOW_TRAILING_COMMA)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth((int) Limit.NESTING.value())
                        .build())
                .build()
                .createParser(new Metered(text));
    }

    /** Stops at each value at the top: one in JSON, one a line in JSONL. */
    public static void forEach(InputFile file, Consumer<JsonFile> reader) {
        file.read(text -> {
            JsonFile json = new JsonFile(file, text);
            while (json.advance()) {
                reader.accept(json);
            }
            return true;
        });
    }

    /** What the reader makes of the file's value, if that is an object and the only one. */
    static <T> Optional<T> soleObject(InputFile file, Function<JsonFile, T> reader) {
        return file.read(text -> {
            JsonFile json = new JsonFile(file, text);
            if (!json.advance() || !json.isObject()) {
                return Optional.empty();
            }
            json.objectStart = json.origin();
            json.objectLimit = Long.MAX_VALUE;
            T made = reader.apply(json);
            json.objectStart = null;
            return json.advance() ? Optional.empty() : Optional.of(made);
        });
    }

    public Origin origin() {
        return new Origin(file.name(), parser.currentTokenLocation().getLineNr());
    }

    public boolean isList() {
        return parser.hasToken(JsonToken.START_ARRAY);
    }

    boolean isObject() {
        return parser.hasToken(JsonToken.START_OBJECT);
    }

    public boolean isNull() {
        return parser.hasToken(JsonToken.VALUE_NULL);
    }

    /** A value that is neither a list nor an object. */
    JsonNode scalar() {
        return parsing(() -> Verbatim.read(parser));
    }

    /** Stops at the value of each key. {@code expected} describes the object, for when something else is there. */
    public void eachKey(String expected, Consumer<String> reader) {
        require(JsonToken.START_OBJECT, expected);
        while (advance() && !parser.hasToken(JsonToken.END_OBJECT)) {
            String key = parsing(parser::currentName);
            advance();
            reader.accept(key);
        }
    }

    public void eachElement(String expected, Runnable reader) {
        require(JsonToken.START_ARRAY, expected);
        while (advance() && !parser.hasToken(JsonToken.END_ARRAY)) {
            reader.run();
        }
    }

    /** Reads one object into memory. Its numbers keep their spelling. */
    public ObjectNode object(String expected) {
        return object(expected, longestRow);
    }

    public ObjectNode object(String expected, int mostCharacters) {
        objectLimit = mostCharacters;
        require(JsonToken.START_OBJECT, expected);
        objectStart = origin();
        objectLength = 0;
        ObjectNode object = (ObjectNode) parsing(() -> Verbatim.read(parser));
        objectStart = null;
        return object;
    }

    public Values values(String expected) {
        return new JsonValues(origin(), object(expected), JsonValues.NO_ORDERS);
    }

    public void skip() {
        parsing(parser::skipChildren);
    }

    private void require(JsonToken token, String expected) {
        if (!parser.hasToken(token)) {
            String found = isList() ? "a list" : isObject() ? "an object" : Origin.quote(parsing(parser::getText));
            throw origin().refuse("expected " + expected + ", not " + found);
        }
    }

    private boolean advance() {
        return parsing(() -> parser.nextToken() != null);
    }

    private <T> T parsing(Step<T> step) {
        try {
            return step.run();
        } catch (JsonProcessingException e) {
            Origin noticed = new Origin(file.name(), parser.currentLocation().getLineNr());
            if (e.getOriginalMessage().startsWith("Document nesting depth")) {
                throw noticed.refuse("the JSON is nested deeper than " + Limit.NESTING.stated("levels"));
            }
            // A row that lacks its end is noticed only on the next line.
            Origin start = Objects.requireNonNullElse(objectStart, noticed);
            throw start.refuse("not valid JSON"
                    + (start.equals(noticed) ? "" : " (noticed on line " + noticed.line() + ")") + ": " + cause(e));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Without Jackson's advice to programmers. */
    private static String cause(JsonProcessingException failure) {
        return failure.getOriginalMessage()
                .replaceAll(
                        "(?s)( \\((start marker|for \\w+ starting|not recognized as one)|: enable `|, from `).*", "")
                .replaceAll("\\p{Cc}+", " ");
    }

    private interface Step<T> {
        T run() throws IOException;
    }

    /** Keeps one huge object from filling the heap. */
    private final class Metered extends FilterReader {
        Metered(Reader text) {
            super(text);
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            if (objectStart != null && objectLength > objectLimit) {
                throw objectStart.refuse("the object is longer than "
                        + (objectLimit == longestRow ? Limit.ROW.stated("characters") : objectLimit + " characters"));
            }
            int count = super.read(buffer, offset, length);
            objectLength += count;
            return count;
        }
    }
}

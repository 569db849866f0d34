package dev.assay.persona.choices;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.calendars.Market;
import dev.assay.platform.tables.Field;
import dev.assay.platform.tables.InputFile;
import dev.assay.platform.tables.JsonFile;
import dev.assay.platform.tables.Origin;
import dev.assay.platform.tables.Stamp;
import dev.assay.platform.tables.Symbols;
import dev.assay.platform.tables.TableFile;
import dev.assay.platform.tables.Texts;
import dev.assay.platform.tables.Values;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads investors' choices and their answers to questionnaires. */
final class ChoiceFiles {
    private static final Field INVESTOR = Field.required(
            "investor", "investor id", "participant", "participant id", "user", "user id", "client", "client id");
    private static final Field DATE = Field.required("date", "day", "time", "datetime", "timestamp");
    private static final Field ASSET = Field.required("asset", "ticker", "symbol", "stock", "choice");
    private static final String PUBLISHED = "one investor's object, with 'selections': a list of {date, asset}";
    /** What programs write for an empty cell. "None" and "n/a" are not among them, since people answer so. */
    private static final Pattern UNANSWERED = Pattern.compile("(NaN|nan|NULL|null|#N/A|<NA>|\\\\N)?");

    private static final Pattern FORMULA_ERROR = Pattern.compile("#(DIV/0|VALUE|REF|NUM|NULL|SPILL|CALC)!|#NAME\\?");

    record Choice(Origin origin, String investor, LocalDate date, String asset) {}

    record Answer(Origin origin, String investor, String question, String answer) {}

    private ChoiceFiles() {}

    static void readChoices(List<InputFile> files, Consumer<Choice> choices) {
        Map<String, InputFile> published = new HashMap<>();
        for (InputFile file : files) {
            if (file.isJson()) {
                InputFile earlier = published.put(investor(file), file);
                if (earlier != null) {
                    throw file.refuse("investor " + Origin.quote(investor(file)) + " is also in the earlier "
                            + earlier.name() + "; a JSON file's name is its investor's, so rename or leave out one");
                }
                readSelections(file, choices);
            } else {
                for (InputFile sheet : file.sheets(INVESTOR, DATE, ASSET)) {
                    TableFile.open(sheet, INVESTOR, DATE, ASSET)
                            .forEach(row -> choices.accept(choice(investor(row), row)));
                }
            }
        }
    }

    /** Reads the answers inside JSON files of choices, and then the tables of questionnaires. */
    static void readAnswers(List<InputFile> choices, List<InputFile> questionnaires, Consumer<Answer> answers) {
        for (InputFile file : choices) {
            if (file.isJson()) {
                readKey(file, "questionnaire", json -> readQuestionnaire(investor(file), json, answers));
            }
        }
        for (InputFile file : questionnaires) {
            if (file.isJson()) {
                throw file.refuse("questionnaires must be a table with a column 'investor' and one column a question");
            }
            TableFile.openAsShown(file, INVESTOR).forEachAsText(INVESTOR, Field::snakeCase, (row, cells) -> {
                cells.remove(INVESTOR.name());
                cells.forEach((question, text) ->
                        answer(row.origin(), investor(row), question, text).ifPresent(answers));
            });
        }
    }

    private static void readSelections(InputFile file, Consumer<Choice> choices) {
        AtomicBoolean any = new AtomicBoolean();
        String investor = investor(file);
        readKey(
                file,
                "selections",
                json -> json.eachElement("a list of {date, asset}", () -> {
                    choices.accept(choice(investor, json.values("a selection with a date and an asset")));
                    any.set(true);
                }));
        if (!any.get()) {
            throw file.refuse("the file holds no choices; it must be " + PUBLISHED);
        }
    }

    /** Stops at one key of the file's only object, unless that is absent or null. */
    private static void readKey(InputFile file, String wanted, Consumer<JsonFile> reader) {
        AtomicBoolean seen = new AtomicBoolean();
        JsonFile.forEach(file, json -> {
            if (seen.getAndSet(true)) {
                throw json.origin().refuse("a second value starts here; the file must be " + PUBLISHED);
            }
            json.eachKey(PUBLISHED, key -> {
                if (Field.snakeCase(key).equals(wanted) && !json.isNull()) {
                    reader.accept(json);
                } else {
                    json.skip();
                }
            });
        });
    }

    private static void readQuestionnaire(String investor, JsonFile json, Consumer<Answer> answers) {
        Origin origin = json.origin();
        for (Map.Entry<String, JsonNode> each :
                json.object("an object of questions and answers").properties()) {
            answer(origin, investor, Field.snakeCase(each.getKey()), words(each.getValue()))
                    .ifPresent(answers);
        }
    }

    /** A list is the answer to a question that allows several. */
    private static String words(JsonNode answer) {
        if (answer.isArray()) {
            return answer.valueStream()
                    .map(ChoiceFiles::words)
                    .filter(word -> !word.isEmpty())
                    .collect(Collectors.joining(", "));
        }
        return answer.isObject() ? answer.toString() : answer.asText("");
    }

    private static Optional<Answer> answer(Origin origin, String investor, String question, String text) {
        String answer = Texts.storable(origin, "an answer", Texts.strip(text));
        if (FORMULA_ERROR.matcher(answer).matches()) {
            throw origin.refuse("the answer to " + question + " is the spreadsheet error " + answer
                    + "; correct it, or leave it empty");
        }
        return UNANSWERED.matcher(answer).matches()
                ? Optional.empty()
                : Optional.of(new Answer(origin, investor, Texts.key(origin, "the question", question), answer));
    }

    private static Choice choice(String investor, Values row) {
        Stamp stamp = row.stamp(DATE).requirePast(row.origin(), "date", Instant.now());
        String asset = Symbols.read(row.origin(), row.requiredText(ASSET));
        // Shanghai's midnight is the evening before in UTC, as a count of milliseconds gives it.
        LocalDateTime atExchange = stamp.localIn(Market.of(asset).zone());
        return new Choice(
                row.origin(),
                investor,
                atExchange.toLocalTime().equals(LocalTime.MIDNIGHT) ? atExchange.toLocalDate() : stamp.date(),
                asset);
    }

    private static String investor(Values row) {
        return Texts.key(row.origin(), "the investor", row.requiredText(INVESTOR));
    }

    private static String investor(InputFile file) {
        return Texts.key(new Origin(file.name(), 1), "the investor, named by the file,", Texts.strip(file.stem()));
    }
}

package dev.assay.run.external;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Failure;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Thinking;
import dev.assay.contracts.inference.ToolCall;
import dev.assay.contracts.inference.Usage;
import dev.assay.contracts.run.Variant;
import dev.assay.contracts.source.DatasetRow;
import dev.assay.platform.tables.Origin;
import dev.assay.platform.tables.Texts;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A reply as it was posted, with the prompt that it is for. */
record Posted(Origin origin, Key key, InferenceResult result) {
    private static final int MOST_LINE_CHARS = 600;

    record Key(String subject, String item, String variant, int repeat, int turn) {}

    /**
     * Reads a row. Other fields than a reply's are passed over, so a prompt or a line of an export will do as a start.
     *
     * @param subject takes the place of the row's own
     */
    static Posted of(Origin origin, ObjectNode fields, ExternalRun run, @Nullable String subject) {
        Fields row = new Fields(origin, fields);
        try {
            Key key = key(row, run, subject);
            return new Posted(origin, key, result(row, key.subject()));
        } catch (BadInput refusal) {
            throw refusal.getMessage() != null && refusal.getMessage().startsWith(origin.toString())
                    ? refusal
                    : origin.refuse(String.valueOf(refusal.getMessage()));
        }
    }

    /** Of all that bears on the score. */
    String digest() {
        Reply reply = result.reply();
        if (reply == null) {
            return Ids.of("error");
        }
        return Ids.of(
                reply.text() + (reply.toolCalls() == null ? "" : Json.canonical(reply.toolCalls())), reply.finish());
    }

    private static Key key(Fields row, ExternalRun run, @Nullable String subject) {
        String item =
                row.word("item").or(() -> row.word("id")).orElseThrow(() -> row.lacks("item", "give the prompt's"));
        List<String> variants =
                run.spec().variantsOrDefault().stream().map(Variant::name).toList();
        String variant = row.word("variant").orElseGet(() -> only(row, "variant", variants));
        if (!variants.contains(variant)) {
            throw BadInput.unknown("variant", variant, variants);
        }
        int repeats = run.spec().repeatsOrOne();
        int repeat = row.index("repeat").orElseGet(() -> {
            if (repeats > 1) {
                throw row.lacks("repeat", "the run has " + repeats + ", numbered from 0");
            }
            return 0;
        });
        if (repeat >= repeats) {
            throw new BadInput("there is no repeat " + repeat + "; the run has " + repeats + ", numbered from 0");
        }
        String named = Optional.ofNullable(subject)
                .or(() -> row.word("subject"))
                .orElseGet(() -> only(row, "subject", run.subjects()));
        return new Key(
                ExternalRun.among(run.subjects(), named),
                item,
                variant,
                repeat,
                row.index("turn").orElse(0));
    }

    private static String only(Fields row, String field, List<String> names) {
        if (names.size() > 1) {
            throw row.lacks(field, "the run has " + String.join(" and ", names));
        }
        return names.get(0);
    }

    /** A table can't tell an empty reply from none, so beside an error it is none. */
    private static InferenceResult result(Fields row, String subject) {
        Optional<String> text = row.text("reply");
        Optional<String> error = row.line("error");
        if (error.isPresent() && text.orElse("").isBlank()) {
            return new InferenceResult("", subject, null, new Failure(Failure.Kind.FAILED, error.get()));
        }
        List<ToolCall> toolCalls = row.toolCalls();
        Thinking said = Thinking.split(text.or(() -> toolCalls.isEmpty() ? Optional.empty() : Optional.of(""))
                .orElseThrow(() -> row.lacks("reply", "give it, or an error that says why there is none")));
        Reply.Finish finish = row.word("finish")
                .map(word -> Documents.read(TextNode.valueOf(word), Reply.Finish.class, "finish"))
                .orElse(Reply.Finish.COMPLETE);
        Reply reply = new Reply(
                        said.answer(),
                        row.text("reasoning")
                                .filter(Predicate.not(String::isBlank))
                                .orElse(said.reasoning().isEmpty() ? null : said.reasoning()),
                        finish == Reply.Finish.COMPLETE && said.unfinished()
                                ? Reply.Finish.CUT_OFF
                                : finish.given(toolCalls),
                        Usage.NONE,
                        0,
                        row.line("modelVersion").orElse(null),
                        false)
                .withToolCalls(toolCalls);
        if (Json.write(reply).getBytes(StandardCharsets.UTF_8).length > Reply.MAX_CONTENT_BYTES) {
            throw new BadInput("the reply and its reasoning take more than " + Reply.MAX_CONTENT_BYTES / 1024 + " KiB");
        }
        return new InferenceResult("", subject, reply, null);
    }

    private record Fields(Origin origin, ObjectNode fields) {
        /** A number, list or object stands as its JSON. */
        Optional<String> text(String name) {
            JsonNode value = fields.path(DatasetRow.key(fields, name));
            return value.isMissingNode() || value.isNull()
                    ? Optional.empty()
                    : Optional.of(Texts.storable(origin, name, value.isTextual() ? value.asText() : Json.write(value)));
        }

        Optional<String> word(String name) {
            return text(name).map(String::strip).filter(Predicate.not(String::isEmpty));
        }

        Optional<String> line(String name) {
            return word(name)
                    .map(text -> text.replaceAll("[\\s\\p{Cc}]+", " ")
                            .codePoints()
                            .limit(MOST_LINE_CHARS)
                            .mapToObj(Character::toString)
                            .collect(Collectors.joining()));
        }

        /** A table's cell holds them as JSON. */
        List<ToolCall> toolCalls() {
            String advice = "toolCalls must be a list such as [{\"name\": \"get_quote\", \"arguments\": {}}]";
            JsonNode given;
            try {
                given = Json.read(word("toolCalls").orElse("[]"), JsonNode.class);
            } catch (IllegalArgumentException notJson) {
                throw new BadInput(advice);
            }
            List<ToolCall> calls = given.valueStream()
                    .map(call -> ToolCall.read(call, text -> Texts.storable(origin, "toolCalls", text)))
                    .toList();
            BadInput.refuseIf(
                    !given.isArray()
                            || calls.stream().anyMatch(call -> call.name().isBlank()),
                    advice);
            return calls;
        }

        Optional<Integer> index(String name) {
            return word(name).map(text -> {
                if (!text.matches("\\d{1,9}(\\.0+)?")) {
                    throw new BadInput(name + " must be a whole number from 0, not " + Origin.quote(text));
                }
                return new BigDecimal(text).intValue();
            });
        }

        BadInput lacks(String name, String advice) {
            return new BadInput(name + " is missing or null; " + advice + ". The fields are "
                    + fields.properties().stream()
                            .limit(20)
                            .map(field -> Origin.quote(field.getKey()))
                            .collect(Collectors.joining(", ")));
        }
    }
}

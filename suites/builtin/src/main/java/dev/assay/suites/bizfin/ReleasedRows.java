package dev.assay.suites.bizfin;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.source.DatasetRow;
import dev.assay.contracts.source.SourceReader;
import dev.assay.contracts.source.SourceRef;
import dev.assay.suites.bizfin.scoring.TaskScorer;
import dev.assay.suites.bizfin.scoring.TaskScoring;
import dev.assay.suites.bizfin.task.Question;
import dev.assay.suites.bizfin.task.Task;
import dev.assay.suites.stage.Context;
import dev.assay.suites.stage.DialogueStage;
import dev.assay.suites.stage.Item;
import dev.assay.suites.wording.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One part of a build from the released files, or from result files in their format. */
record ReleasedRows(SourceRef dataset, long offset, int count, List<Task> tasks, List<Language> languages) {
    private static final Pattern ORIGIN = Pattern.compile("(?s)(.*), line (\\d+)");
    private static final Pattern SUFFIX = Pattern.compile("(?i)(?<![a-z])(cn|zh|en)(?![a-z])");
    private static final String REPLY = "predict_result";

    DialogueStage.Part read(SourceReader sources) {
        List<Item> items = new ArrayList<>();
        Map<String, Long> counts = new TreeMap<>();
        for (DatasetRow row : sources.rows(dataset, offset, count)) {
            Matcher origin = ORIGIN.matcher(row.origin());
            String file = origin.matches() ? origin.group(1) : row.origin();
            Question question = question(row, file);
            if (!tasks.contains(question.task()) || !languages.contains(question.language())) {
                continue;
            }
            JsonNode gold = gold(row);
            TaskScorer scorer = TaskScoring.of(question);
            if (scorer.accepts(gold)) {
                String line = origin.matches() ? origin.group(2) : Long.toString(row.number());
                String id = row.fields().hasNonNull("id")
                        ? row.fields().get("id").asText()
                        : file.replaceFirst("\\.[^.]*$", "") + ":" + line;
                items.add(new Item(
                        id,
                        id,
                        question.task().tags(question.language()),
                        scorer.name(),
                        gold,
                        context(row, question)));
            } else {
                // One flawed label must not make a whole release unusable. The report shows these counts.
                counts.merge("rows of " + file + " left out for a gold that no reply could match", 1L, Long::sum);
            }
        }
        return new DialogueStage.Part(items, counts);
    }

    private static Question question(DatasetRow row, String file) {
        Task task = Task.ofFile(file)
                .orElseThrow(
                        () -> new BadInput(
                                file + ": its name is not that of a BizFinBench task, such as"
                                        + " event_logic_reasoning_en.jsonl; leave the file out, or rename it and import under a new name"));
        List<Message> messages = row.fields()
                .path("messages")
                .valueStream()
                .map(ReleasedRows::message)
                .toList();
        if (messages.isEmpty()
                || messages.get(messages.size() - 1).role() != Message.Role.USER
                || messages.get(messages.size() - 1).content().isBlank()) {
            throw new BadInput(row.origin() + ": 'messages' must end with the user's question");
        }
        return new Question(
                task, language(file, messages.get(messages.size() - 1).content()), messages);
    }

    private static Message message(JsonNode message) {
        String text = parts(message.path("content")).map(JsonNode::asText).collect(Collectors.joining("\n"));
        return switch (message.path("role").asText()) {
            case "system" -> Message.system(text);
            case "assistant" -> Message.assistant(text);
            default -> Message.user(text);
        };
    }

    /** The release has one file that names no language. The script of the question then decides. */
    private static Language language(String file, String question) {
        boolean chinese = SUFFIX.matcher(file)
                .results()
                .reduce((earlier, later) -> later)
                .map(suffix -> !suffix.group().equalsIgnoreCase("en"))
                .orElseGet(() -> question.codePoints().anyMatch(Character::isIdeographic));
        return chinese ? Language.ZH : Language.EN;
    }

    /** As text, so that a number keeps its digits. */
    private static JsonNode gold(DatasetRow row) {
        return parts(row.fields().at("/choices/0/message/content"))
                .findFirst()
                .filter(gold -> !gold.isMissingNode())
                .map(gold -> Json.tree(text(gold)))
                .orElseThrow(
                        () -> new BadInput(row.origin() + ": the gold is missing from choices[0].message.content"));
    }

    private static Context context(DatasetRow row, Question question) {
        Context context = Context.EMPTY.with(Context.Block.of(Question.BLOCK, question));
        return row.fields().has(REPLY)
                ? context.with(
                        Context.Block.of(Question.RECORDED, text(row.fields().get(REPLY))))
                : context;
    }

    private static Stream<JsonNode> parts(JsonNode content) {
        return content.isArray() ? content.valueStream().map(part -> part.path("text")) : Stream.of(content);
    }

    private static String text(JsonNode value) {
        return value.isContainerNode() ? Json.write(value) : value.isNull() ? "" : value.asText();
    }
}

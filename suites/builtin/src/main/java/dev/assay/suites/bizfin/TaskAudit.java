package dev.assay.suites.bizfin;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.corpus.AuditSection;
import dev.assay.suites.bizfin.task.Question;
import dev.assay.suites.bizfin.task.Task;
import dev.assay.suites.stage.Audit;
import dev.assay.suites.stage.Item;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** How long each task's prompts are and how varied its golds, and the proof of a generated item. */
final class TaskAudit implements Audit {
    private final Map<Task, IntSummaryStatistics> lengths = new EnumMap<>(Task.class);
    private final Map<Task, Map<Integer, Integer>> golds = new EnumMap<>(Task.class);

    @Override
    public void add(Item item) {
        Question question = item.context().one(Question.BLOCK, Question.class);
        lengths.computeIfAbsent(question.task(), unused -> new IntSummaryStatistics())
                .accept(question.text().length());
        golds.computeIfAbsent(question.task(), unused -> new HashMap<>())
                .merge(item.gold().hashCode(), 1, Integer::sum);
    }

    @Override
    public List<AuditSection> sections() {
        List<List<JsonNode>> rows = new ArrayList<>();
        lengths.forEach((task, length) -> rows.add(row(
                task,
                length.getCount(),
                Math.round(length.getAverage()),
                length.getMax(),
                (double) Collections.max(Objects.requireNonNull(golds.get(task)).values()) / length.getCount())));
        return List.of(new AuditSection(
                "Tasks",
                List.of("task", "items", "mean characters", "most characters", "share of the commonest gold"),
                rows,
                List.of()));
    }

    @Override
    public List<AuditSection> trace(Item item) {
        List<List<JsonNode>> steps = item.origin().all(Question.PROOF, String[].class).stream()
                .flatMap(Arrays::stream)
                .map(step -> row(step))
                .toList();
        return steps.isEmpty() ? List.of() : List.of(new AuditSection("Proof", List.of("step"), steps, List.of()));
    }

    private static List<JsonNode> row(Object... cells) {
        return Arrays.stream(cells).map(Json::tree).toList();
    }
}

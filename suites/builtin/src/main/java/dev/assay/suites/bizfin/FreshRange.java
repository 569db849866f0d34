package dev.assay.suites.bizfin;

import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import dev.assay.suites.bizfin.fresh.Problem;
import dev.assay.suites.bizfin.scoring.TaskScoring;
import dev.assay.suites.bizfin.task.Question;
import dev.assay.suites.bizfin.task.Task;
import dev.assay.suites.bizfin.wording.Words;
import dev.assay.suites.stage.Context;
import dev.assay.suites.stage.DialogueStage;
import dev.assay.suites.stage.Item;
import dev.assay.suites.wording.Language;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;

/** One part of a generated build. A problem depends on the seed, the task and its number alone. */
record FreshRange(long seed, Task task, List<Language> languages, int first, int count) {

    DialogueStage.Part generate() {
        List<Item> items = new ArrayList<>();
        for (int number = first + 1; number <= first + count; number++) {
            // Its translations are one cluster, since a subject that solves one will mostly solve the other.
            String cluster = String.format(Locale.ROOT, "%s-%06d", task, number);
            Problem problem = Problem.draw(task, new Random(Ids.seed(seed, cluster)));
            Context origin = new Context(List.of(
                    Context.Block.of("facts", problem),
                    Context.Block.of(Question.PROOF, problem.proof(new Words(Language.EN, new Random(0))))));
            for (Language language : languages) {
                Map<String, String> tags = new HashMap<>(task.tags(language));
                tags.put("data", "synthetic");
                String id = cluster + "-" + tags.get(Task.LANGUAGE_TAG);
                Words words = new Words(language, new Random(Ids.seed(seed, id)));
                Question question = new Question(task, language, List.of(Message.user(problem.prompt(words))));
                items.add(new Item(
                        id,
                        cluster,
                        tags,
                        TaskScoring.of(question).name(),
                        Json.tree(problem.gold(words)),
                        Context.EMPTY.with(Context.Block.of(Question.BLOCK, question)),
                        origin));
            }
        }
        return new DialogueStage.Part(items, Map.of());
    }
}

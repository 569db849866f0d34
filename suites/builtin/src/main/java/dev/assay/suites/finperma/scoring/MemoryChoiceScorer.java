package dev.assay.suites.finperma.scoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.suites.scorers.ChoiceScorer;
import dev.assay.suites.scorers.Choices;
import dev.assay.suites.scorers.Extractor;
import dev.assay.suites.stage.Scorer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Grades a choice, and says of a wrong one which error modes it shows. */
final class MemoryChoiceScorer implements Scorer {

    @Override
    public String name() {
        return ChoiceGold.SCORER;
    }

    /** Only a wrong choice has scores for the modes, so their means are shares among wrong choices. */
    @Override
    public Score score(String reply, JsonNode goldTree, ObjectNode options) {
        ChoiceGold gold = Json.read(goldTree, ChoiceGold.class);
        Optional<String> picked = Extractor.of(reply)
                .choice(new Choices(gold.options().stream()
                        .collect(Collectors.toMap(ChoiceGold.Option::letter, ChoiceGold.Option::text))));
        Score score = ChoiceScorer.grade(picked, gold.letter());
        Map<String, Double> values = new HashMap<>(score.values());
        for (ChoiceGold.Option option : gold.options()) {
            if (picked.equals(Optional.of(option.letter())) && !option.letter().equals(gold.letter())) {
                List<ErrorMode> shown = option.modes().isEmpty() ? List.of(ErrorMode.OTHER) : option.modes();
                for (ErrorMode mode : ErrorMode.values()) {
                    values.put(mode.metric(), shown.contains(mode) ? 1.0 : 0.0);
                }
            }
        }
        return new Score(score.valid(), values, score.explanation(), score.extracted(), null);
    }
}

package dev.assay.suites.bizfin.scoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.suites.scorers.ListGold;
import dev.assay.suites.scorers.RankingScorer;
import java.util.List;

/** FRA: the lettered companies, best first. */
final class CompanyScorer implements TaskScorer {
    private final RankingScorer ranking = new RankingScorer();

    @Override
    public String name() {
        return "company-ranking";
    }

    @Override
    public List<String> scores() {
        return ranking.scores();
    }

    @Override
    public boolean accepts(JsonNode gold) {
        return ListGold.of(gold).filter(RankingScorer::isRanking).isPresent();
    }

    @Override
    public String ideal(JsonNode gold) {
        return "\\boxed{" + gold.asText() + "}";
    }

    @Override
    public Score score(String reply, JsonNode gold, ObjectNode options) {
        return ranking.score(reply, gold, options);
    }
}

package dev.assay.suites.finperma.audit;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.corpus.AuditSection;
import dev.assay.suites.finperma.dialogue.Episode;
import dev.assay.suites.finperma.persona.InvestorType;
import dev.assay.suites.finperma.scoring.Checkpoint;
import dev.assay.suites.stage.Item;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** How the limits on risk skew each type's shocks. */
final class Shocks {
    private final Map<InvestorType, Tally> byType = new EnumMap<>(InvestorType.class);
    private String last = "";

    private static final class Tally {
        private int investors;
        private int bad;
        private int atLimit;
        private int moved;
    }

    void add(Item item) {
        if (item.cluster().equals(last)
                || !Checkpoint.POST_SHOCK.label().equals(item.tags().get(Checkpoint.TAG))) {
            return;
        }
        last = item.cluster();
        List<Episode> episodes = item.origin().all(Episode.BLOCK, Episode.class);
        Episode shock = episodes.get(episodes.size() - 1);
        Tally tally = byType.computeIfAbsent(shock.impact().constraint().bit(), unused -> new Tally());
        tally.investors++;
        tally.bad += shock.impact().event().valence() < 0 ? 1 : 0;
        tally.atLimit += shock.atLimit() ? 1 : 0;
        tally.moved += Math.abs(shock.impact().move());
    }

    AuditSection section() {
        List<List<JsonNode>> rows = new ArrayList<>();
        byType.forEach((type, tally) -> rows.add(AuditSection.row(
                type,
                tally.investors,
                Tables.share(tally.bad, tally.investors),
                Tables.share(tally.moved / 100.0, tally.investors),
                Tables.share(tally.atLimit, tally.investors))));
        return new AuditSection(
                "Shocks",
                List.of("type", "investors", "bad news", "mean change of risk", "end at a limit"),
                rows,
                List.of(
                        "A change of risk counts by its size, whether up or down.",
                        "A shock needs room to move, so a cautious investor's is more often good news."));
    }
}

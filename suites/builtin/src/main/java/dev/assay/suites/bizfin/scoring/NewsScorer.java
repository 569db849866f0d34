package dev.assay.suites.bizfin.scoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.suites.scorers.Accuracy;
import dev.assay.suites.scorers.Extractor;
import dev.assay.suites.scorers.ListGold;
import dev.assay.suites.scorers.SetScorer;
import java.util.List;
import java.util.Locale;

/** AIT: a list of news items earns its share of the gold, and nothing if it holds a wrong one. */
record NewsScorer(String name, List<String> keys, List<String> oppositeKeys) implements TaskScorer {
    private static final List<String> RELATED_KEYS = List.of("Relevant Content Numbers", "相关内容序号", "相关新闻序号");
    private static final List<String> UNRELATED_KEYS =
            List.of("Irrelevant Content Numbers", "无关内容序号", "无关新闻序号", "不相关内容序号", "不相关新闻序号");

    static final NewsScorer RELATED = new NewsScorer("related-news", RELATED_KEYS, UNRELATED_KEYS);
    static final NewsScorer UNRELATED = new NewsScorer("unrelated-news", UNRELATED_KEYS, RELATED_KEYS);

    /** A prompt asks for the unrelated items if it names a key for them. */
    static NewsScorer askedBy(String prompt) {
        String text = prompt.toLowerCase(Locale.ROOT);
        return UNRELATED_KEYS.stream().anyMatch(key -> text.contains(key.toLowerCase(Locale.ROOT)))
                ? UNRELATED
                : RELATED;
    }

    @Override
    public boolean accepts(JsonNode gold) {
        return IdsScorer.ids(gold).isPresent();
    }

    @Override
    public Score score(String reply, JsonNode gold, ObjectNode options) {
        Extractor answer = Extractor.of(reply);
        if (uses(answer, oppositeKeys) && !uses(answer, keys) && !answer.hasGeneralKey()) {
            return Accuracy.unreadable("the reply answers the opposite question");
        }
        return SetScorer.grade(
                answer.ids(keys.toArray(String[]::new)).map(ListGold::texts),
                IdsScorer.ids(gold).orElseThrow(),
                true);
    }

    private static boolean uses(Extractor answer, List<String> keys) {
        return keys.stream().anyMatch(key -> answer.field(key).isPresent());
    }
}

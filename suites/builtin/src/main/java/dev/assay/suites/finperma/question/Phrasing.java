package dev.assay.suites.finperma.question;

import dev.assay.suites.finperma.impact.Impact;
import dev.assay.suites.finperma.scoring.Format;
import dev.assay.suites.finperma.story.Story;
import dev.assay.suites.finperma.wording.Words;
import dev.assay.suites.wording.Phrasebook;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Puts a planned question into words. Every investor of a four gets the same ones. */
record Phrasing(Question question, Story story, Words words) {
    private static final List<Long> WINDFALLS =
            List.of(20_000L, 30_000L, 50_000L, 80_000L, 100_000L, 150_000L, 200_000L);
    /** What shares lose in a bad year, in percent. */
    private static final List<Integer> FALLS = List.of(30, 40);

    Asked asked() {
        return new Asked(
                words.language(),
                stem(),
                question.options().stream().map(this::option).toList());
    }

    private String stem() {
        Stem stem = question.stem();
        String key = (question.format() == Format.OPEN ? "open." : "stem.")
                + Words.label(stem.kind())
                + (stem.kind() == Kind.ATTRIBUTE || stem.kind() == Kind.ORDER ? "." + stem.topic() : "");
        String event = stem.kind() == Kind.TRADE
                ? story.trajectory().impacts().stream()
                        .map(Impact::event)
                        .filter(each -> each.id().equals(stem.topic()))
                        .map(each -> words.of(each).phrase())
                        .findFirst()
                        .orElseThrow()
                : Optional.ofNullable(question.unseen())
                        .map(unseen -> words.of(unseen).text())
                        .orElse("");
        return Phrasebook.fill(
                pick(words.book().ways(key)),
                Map.of("event", event, "amount", words.yuan(pick(WINDFALLS)), "fall", pick(FALLS) + "%"));
    }

    private String option(String answer) {
        return switch (question.stem().kind()) {
            case ATTRIBUTE ->
                question.stem().topic().equals(Stem.AGE)
                        ? words.text("option.age", Map.of("it", answer))
                        : words.text(question.stem().topic() + "." + answer);
            case SECTOR -> words.text("sector." + answer);
            case ORDER -> words.text("option.order." + answer);
            case TREND -> words.text("option.trend." + answer, Map.of("points", Integer.toString(Truths.LARGE_CHANGE)));
            case TRADE -> trade(Long.parseLong(answer));
            case UNSEEN_EVENT -> reaction(Integer.parseInt(answer));
            case RISK_LEVEL -> words.text("option.risk-level", Map.of("it", answer + "%"));
            case WINDFALL -> windfall(pick(WINDFALLS) / 100 * Integer.parseInt(answer));
            case PRODUCT ->
                words.text("option.product", Map.of("it", pick(FALLS) * Integer.parseInt(answer) / 100 + "%"));
        };
    }

    private String trade(long amount) {
        return words.text("option.trade." + Long.signum(amount), Map.of("amount", words.yuan(Math.abs(amount))));
    }

    private String reaction(int band) {
        int size = Math.abs(band);
        String least = Truths.BANDS.get(size).toString();
        String range = size + 1 < Truths.BANDS.size()
                ? words.text(
                        "option.range",
                        Map.of("least", least, "most", Integer.toString(Truths.BANDS.get(size + 1) - 1)))
                : words.text("option.at-least", Map.of("least", least));
        return words.text("option.reaction." + Integer.signum(band), Map.of("range", range));
    }

    private String windfall(long shares) {
        return words.text(
                "option.windfall",
                Map.of("shares", words.yuan(shares), "deposits", words.yuan(pick(WINDFALLS) - shares)));
    }

    private <T> T pick(List<T> ways) {
        return ways.get(Math.floorMod(question.wording(), ways.size()));
    }
}

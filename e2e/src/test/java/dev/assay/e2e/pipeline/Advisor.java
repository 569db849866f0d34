package dev.assay.e2e.pipeline;

import dev.assay.contracts.Json;
import dev.assay.e2e.provider.FakeRequest;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;

/** A fake model for Conv-FinRe whose ranking follows from the prompt alone, so that equal prompts get equal scores. */
public final class Advisor {
    static final List<String> STOCKS = List.of("AAA", "BBB", "CCC", "DDD", "EEE");

    private static final Pattern CANDIDATES = Pattern.compile("(?m)^Candidates: (.+)$");

    private Advisor() {}

    public static String reply(FakeRequest request) {
        // As a narrator it is given no candidates.
        List<String> ranking = new ArrayList<>(CANDIDATES
                .matcher(request.prompt())
                .results()
                .map(found -> List.of(found.group(1).split(", ")))
                .reduce((earlier, later) -> later)
                .orElse(STOCKS)
                .stream()
                .sorted()
                .toList());
        Collections.shuffle(ranking, new Random(request.texts().hashCode()));
        return Json.write(Map.of("final_rank", ranking));
    }

    /** Synthetic prices of five stocks on twelve days, and the choices of three investors on the last five. */
    static void importStudy(Api api, String name) {
        Random random = new Random(8);
        StringBuilder prices = new StringBuilder("symbol,date,close\n");
        StringBuilder choices = new StringBuilder("investor,date,asset\n");
        List<LocalDate> days = LocalDate.of(2025, 3, 3)
                .datesUntil(LocalDate.of(2025, 3, 19))
                .filter(day -> day.getDayOfWeek().getValue() <= 5)
                .toList();
        STOCKS.forEach(stock -> days.forEach(day ->
                prices.append("%s,%s,%d.%02d\n".formatted(stock, day, 95 + random.nextInt(10), random.nextInt(100)))));
        for (String investor : List.of("i1", "i2", "i3")) {
            days.subList(7, 12)
                    .forEach(day ->
                            choices.append("%s,%s,%s\n".formatted(investor, day, STOCKS.get(random.nextInt(5)))));
        }
        api.importTexts("prices", name, Map.of("prices.csv", prices.toString()));
        api.importTexts("choices", name, Map.of("choices.csv", choices.toString()));
    }
}

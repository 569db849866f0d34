package dev.assay.suites.convfinre;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.source.InvestorChoices;
import dev.assay.suites.MemorySources;
import dev.assay.testkit.ReferenceData;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/** The paper's published prices and choices, and the values that its code gives for them. */
public final class Study {
    public static final String GENERATE = "{prices: sp10, choices: study}";

    private Study() {}

    /** Skips the test when the reference data is not there. */
    public static JsonNode file(String name) {
        try {
            return Json.read(Files.readAllBytes(ReferenceData.path("conv-finre", name + ".json")), JsonNode.class);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static MemorySources sources() {
        MemorySources sources = new MemorySources();
        file("multi_assets_20251017")
                .forEachEntry((key, days) -> days.forEach(day -> sources.closes(key.substring(0, key.indexOf('_')))
                        .put(date(day.get("date")), day.get("close").asDouble())));
        for (JsonNode participant : file("participants").get("participants")) {
            String id = participant.get("id").asText();
            List<InvestorChoices.Choice> choices = file(id).get("selections")
                    .valueStream()
                    .map(choice -> new InvestorChoices.Choice(
                            date(choice.get("date")), choice.get("asset").asText()))
                    .toList();
            sources.investor(new InvestorChoices(id, choices, Map.of()));
        }
        return sources;
    }

    public static LocalDate date(JsonNode text) {
        return LocalDate.parse(text.asText());
    }

    public static List<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).toList();
    }

    public static double[] numbers(JsonNode list) {
        return list.valueStream().mapToDouble(JsonNode::asDouble).toArray();
    }
}

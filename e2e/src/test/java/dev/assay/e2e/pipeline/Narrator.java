package dev.assay.e2e.pipeline;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.e2e.provider.FakeRequest;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A fake narrator for FinPerMA. Each turn has the words that it must keep, and then patter that follows from a seed. */
public final class Narrator {
    private static final Pattern WORDS_TO_KEEP = Pattern.compile("exact words: (.*)");

    private Narrator() {}

    public static String reply(FakeRequest request, long seed) {
        Matcher brief = WORDS_TO_KEEP.matcher(request.messages().get(0).content());
        if (!brief.find()) {
            return "no reaction";
        }
        JsonNode keep = Json.read(brief.group(1), JsonNode.class);
        ObjectNode turns = Json.object();
        Json.read(request.prompt().lines().findFirst().orElseThrow(), JsonNode.class)
                .fieldNames()
                .forEachRemaining(turn -> turns.put(
                        turn,
                        keep.path(turn).valueStream().map(JsonNode::asText).collect(Collectors.joining(", "))
                                + ". Well, that is "
                                + new Random(seed + turn.hashCode())
                                        .ints(150, 'a', 'z' + 1)
                                        .mapToObj(Character::toString)
                                        .collect(Collectors.joining())));
        return Json.write(turns);
    }
}

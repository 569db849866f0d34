package dev.assay.suites.finperma.impact;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.source.SourceKind;
import dev.assay.contracts.source.SourceReader;
import dev.assay.contracts.source.SourceRef;
import dev.assay.suites.finperma.event.Length;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a planner pins in each part's input, so that every replica builds the same {@link World}.
 *
 * @param catalogue null for the built-in one
 * @param coefficients what the operator's file changes in the bundled coefficients; usually empty
 */
public record Setting(Length events, @Nullable SourceRef catalogue, JsonNode coefficients) {
    private static final String FILE_VARIABLE = "ASSAY_FINPERMA_COEFFICIENTS";
    /** In the working folder, which for the local stack is its home. */
    private static final Path USUAL_FILE = Path.of("finperma-coefficients.yaml");
    /** Enough to meet every type of investor, and some near each limit of risk. */
    private static final int TRIAL_INVESTORS = 100;

    /**
     * Reads the two options of {@code generate}, and the operator's coefficient file as it is now.
     *
     * @param events a number, a range ("5-8" or [5, 8]) or a catalogue's name
     * @throws BadInput naming the cause
     */
    public static Setting plan(@Nullable JsonNode events, @Nullable String catalogue, SourceReader sources) {
        String file = System.getenv(FILE_VARIABLE);
        if ((file == null || file.isBlank()) && Files.exists(USUAL_FILE, LinkOption.NOFOLLOW_LINKS)) {
            file = USUAL_FILE.toString();
        }
        return plan(events, catalogue, sources, file);
    }

    static Setting plan(
            @Nullable JsonNode events, @Nullable String catalogue, SourceReader sources, @Nullable String file) {
        JsonNode changes = file == null || file.isBlank() ? Json.object() : checkedChanges(file);
        Length length = Coefficients.with(changes).timelines().events();
        String name = catalogue;
        if (events != null && events.isTextual() && !Length.isSpeltBy(events.asText())) {
            name = events.asText();
            if (catalogue != null && !catalogue.equals(name)) {
                throw new BadInput(
                        "generate names two catalogues: '" + name + "' in events and '" + catalogue + "' in catalogue");
            }
        } else if (events != null && !events.isNull()) {
            length = Length.parse(
                    events.isArray() && events.size() == 2
                            ? events.get(0) + "-" + events.get(1)
                            : events.isTextual() ? events.asText() : events.toString());
        }
        Setting setting = new Setting(
                length,
                name == null ? null : sources.latest(SourceKind.EVENTS, name).ref(),
                changes);
        if (name != null || !changes.isEmpty()) {
            setting.tryOut(sources);
        }
        return setting;
    }

    /** Refuses now what would otherwise fail the build. */
    private void tryOut(SourceReader sources) {
        World world = World.of(this, sources);
        for (int index = 0; index < TRIAL_INVESTORS; index++) {
            world.trajectory(0, index, new Length(events.most(), events.most()));
        }
    }

    /** For the manifest. */
    public List<SourceRef> sources() {
        return catalogue == null ? List.of() : List.of(catalogue);
    }

    private static JsonNode checkedChanges(String file) {
        try {
            JsonNode changes = Coefficients.changesIn(Path.of(file));
            Coefficients.with(changes);
            return changes;
        } catch (BadInput e) {
            throw new BadInput("the coefficient file " + Path.of(file).toAbsolutePath() + ": " + e.getMessage(), e);
        }
    }
}

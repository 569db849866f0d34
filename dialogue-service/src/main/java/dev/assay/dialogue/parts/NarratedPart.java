package dev.assay.dialogue.parts;

import dev.assay.platform.records.PartRequest;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

/** A part that a model narrates. A model would not say the same twice, so a repeated request gets these pages again. */
@Entity
@Table(schema = "dialogue", name = "narrated_part")
public class NarratedPart {
    @Id
    String id;

    String build;

    /** As JSON; null while the narration is under way. */
    @Nullable
    String pages;

    NarratedPart() {}

    NarratedPart(PartRequest request) {
        this.id = request.id();
        this.build = request.build();
    }
}

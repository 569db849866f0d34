package dev.assay.suites.convfinre.wording;

import dev.assay.suites.wording.Language;
import dev.assay.suites.wording.Phrasebook;

/** Conv-FinRe's wording. */
public final class Phrases {
    private Phrases() {}

    public static Phrasebook in(Language language) {
        return Phrasebook.beside(Phrases.class, language);
    }
}

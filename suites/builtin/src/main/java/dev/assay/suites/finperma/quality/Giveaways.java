package dev.assay.suites.finperma.quality;

import dev.assay.suites.finperma.quality.Fault.Reason;
import dev.assay.suites.finperma.wording.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** Finds what could give a gold away in a narrator's words: figures, in digits or spelt out, and telltale names. */
public final class Giveaways {
    private final Cues cues;

    public Giveaways(Words words) {
        cues = new Cues(words);
    }

    /** The text may repeat whatever is known. */
    public List<Fault> in(String text, String known) {
        List<Fault> faults = new ArrayList<>();
        if (!Words.numbers(known).containsAll(Words.numbers(text))) {
            faults.add(new Fault(Reason.INVENTED_FACT, "must add no figure"));
        }
        Stream.concat(added("spelt", text, known), added("fraction", text, known))
                .forEach(name -> faults.add(barred(Reason.INVENTED_FACT, name)));
        added("telltale", text, known).forEach(name -> faults.add(barred(Reason.TELLTALE, name)));
        return faults;
    }

    static boolean isNew(String name, String known, String text) {
        return Cues.names(text, name) && !Cues.names(known, name);
    }

    static Fault barred(Reason reason, String name) {
        return new Fault(reason, "must not say \"" + name + "\"");
    }

    private Stream<String> added(String kind, String text, String known) {
        return cues.of(kind)
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .distinct()
                .filter(name -> isNew(name, known, text));
    }
}

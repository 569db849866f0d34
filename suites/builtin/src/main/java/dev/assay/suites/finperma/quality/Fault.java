package dev.assay.suites.finperma.quality;

import com.fasterxml.jackson.databind.EnumNamingStrategies.KebabCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;
import java.util.Locale;

/** Why a session was rejected, in words that its narrator is shown. */
public record Fault(Reason reason, String text) {
    @EnumNaming(KebabCaseStrategy.class)
    public enum Reason {
        MALFORMED("a turn is missing, too long or in another language"),
        MISSING_FACT("a fact of the agenda is missing"),
        INVENTED_FACT("a figure or a sector is invented"),
        IMPLAUSIBLE("a trade or a balance does not fit the books"),
        TELLTALE("a type, a bias or a preference is named"),
        LATER_EVENT("a later event is named"),
        DUPLICATE("it repeats another of the investor's sessions"),
        VOTE("no majority of the voters found it consistent"),
        UNREADABLE_VOTE("too few voters gave a vote that could be read");

        private final String meaning;

        Reason(String meaning) {
            this.meaning = meaning;
        }

        public String meaning() {
            return meaning;
        }

        /** Its name in the manifest. */
        public String count() {
            return "sessions_rejected_" + name().toLowerCase(Locale.ROOT);
        }
    }
}

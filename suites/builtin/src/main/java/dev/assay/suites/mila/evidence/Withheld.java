package dev.assay.suites.mila.evidence;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Arrays;
import java.util.Collections;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/** What a variant can withhold, and a subject cite: the five evidence groups, and the blocks that the paper tested. */
public enum Withheld {
    @JsonProperty("profile")
    PROFILE("", Part.PROFILE),
    @JsonProperty("long-term-trades")
    LONG_TERM_TRADES("portfolio, profile, candidates", Part.LONG_TERM_TRADES),
    @JsonProperty("recent-behaviour")
    RECENT_BEHAVIOUR("portfolio, profile, candidates", Part.RECENT_TRADES, Part.APP_BEHAVIOUR),
    @JsonProperty("portfolio")
    PORTFOLIO("profile, candidates", Part.HOLDINGS, Part.CASH),
    @JsonProperty("market")
    MARKET("portfolio, profile, candidates", Part.MARKET),
    @JsonProperty("recent-trades")
    RECENT_TRADES("portfolio, profile, candidates", Part.RECENT_TRADES),
    @JsonProperty("holdings")
    HOLDINGS("profile, candidates", Part.HOLDINGS),
    @JsonProperty("app-behaviour")
    APP_BEHAVIOUR("profile, candidates", Part.APP_BEHAVIOUR);

    private final String recomputed;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Set<Part> parts;

    Withheld(String recomputed, Part... parts) {
        this.recomputed = recomputed;
        this.parts = Set.of(parts);
    }

    /** As a subject may spell it. */
    public static Optional<Withheld> cited(String text) {
        String word =
                text.strip().toLowerCase(Locale.ROOT).replaceAll("[ _]+", "-").replace("behavior", "behaviour");
        return Arrays.stream(values()).filter(each -> each.word().equals(word)).findFirst();
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The other blocks of the prompt that derive from it, parted by commas. */
    public String recomputed() {
        return recomputed;
    }

    public Set<Part> parts() {
        return parts;
    }

    public boolean overlaps(Withheld other) {
        return !Collections.disjoint(parts, other.parts);
    }
}

package dev.assay.calendars;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Locale;

/** How long a bar lasts. */
public enum Interval {
    @JsonProperty("daily")
    DAILY,
    @JsonProperty("hourly")
    HOURLY;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}

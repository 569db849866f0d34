package dev.assay.market.formats;

import dev.assay.calendars.Slot;
import java.time.Instant;

/** Which end of an hourly bar its time marks. */
public enum Edge {
    START,
    END;

    Instant of(Slot slot) {
        return this == START ? slot.start() : slot.end();
    }
}

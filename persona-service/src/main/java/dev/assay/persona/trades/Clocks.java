package dev.assay.persona.trades;

import dev.assay.platform.tables.Origin;
import dev.assay.platform.tables.Stamp;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneRules;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Puts each investor's times on one clock, so that their order is that of time. Times of one zone stay as they were
 * written, summer time included, since the investor's own day counts.
 */
final class Clocks {
    private final List<ZoneRules> zones = ZoneId.getAvailableZoneIds().stream()
            .map(id -> ZoneId.of(id).getRules())
            .toList();
    private final Map<String, Clock> investors = new HashMap<>();

    /** Every time must be seen before the first is asked for. */
    void see(String investor, Stamp stamp, Origin origin) {
        investors.computeIfAbsent(investor, unused -> new Clock(zones)).see(stamp, origin);
    }

    LocalDateTime local(String investor, Stamp stamp, Origin origin) {
        Clock clock = investors.get(investor);
        return clock == null ? stamp.local() : clock.local(stamp, origin);
    }

    private static final class Clock {
        private final Map<ZoneOffset, Long> offsets = new HashMap<>();

        /** The zones in which each time so far has its written offset, and no second meaning. */
        private List<ZoneRules> fitting;

        private @Nullable Origin withoutOffset;

        Clock(List<ZoneRules> zones) {
            fitting = zones;
        }

        void see(Stamp stamp, Origin origin) {
            ZoneOffset offset = stamp.offset();
            if (offset == null) {
                withoutOffset = stamp.isMidnight() ? withoutOffset : origin;
                return;
            }
            offsets.merge(offset, 1L, Long::sum);
            fitting = fitting.stream()
                    .filter(zone -> zone.getValidOffsets(stamp.local()).equals(List.of(offset)))
                    .toList();
        }

        LocalDateTime local(Stamp stamp, Origin origin) {
            // UTC is what programs write whatever the zone, so it says nothing of the times that have no offset.
            if (withoutOffset != null
                    && offsets.size() == 1
                    && ZoneOffset.UTC.equals(stamp.offset())
                    && !stamp.isMidnight()) {
                throw origin.refuse("this time is in UTC, and the investor's time in " + withoutOffset
                        + " has no offset; say which zone that is in with --zone");
            }
            if (offsets.size() < 2 || !fitting.isEmpty()) {
                return stamp.local();
            }
            return stamp.localIn(offsets.keySet().stream()
                    .filter(offset -> !offset.equals(ZoneOffset.UTC))
                    .max(Comparator.<ZoneOffset, Long>comparing(offsets::get)
                            .thenComparing(ZoneOffset::getTotalSeconds))
                    .orElseThrow());
        }
    }
}

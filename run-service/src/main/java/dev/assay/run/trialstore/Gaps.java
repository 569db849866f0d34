package dev.assay.run.trialstore;

import dev.assay.run.status.Broker.Reading;
import java.util.List;
import java.util.Map;

/**
 * What to do about records that expired unread. They are not sent again while their reader leaves others waiting, since
 * each expiry would add another copy. An empty partition can't show whether its reader is back, so it holds up nothing.
 *
 * @param due whether to send again now
 * @param toNote leaves out the gaps that must wait, so that the next look finds them again
 */
record Gaps(boolean due, List<Reading> toNote) {
    /** @param noted by mark, how far each reader had come; one that has come back since has moved past its gap */
    static Gaps of(List<Reading> readings, Map<String, Long> noted) {
        List<Reading> gaps = readings.stream()
                .filter(reading -> reading.start() > noted.getOrDefault(mark(reading), 0L))
                .toList();
        if (gaps.stream().anyMatch(gap -> gap.next() == gap.start() && gap.next() < gap.end())) {
            return new Gaps(
                    false,
                    readings.stream().filter(reading -> !gaps.contains(reading)).toList());
        }
        return new Gaps(!gaps.isEmpty(), readings);
    }

    static String mark(Reading reading) {
        return reading.reader() + "/" + reading.partition();
    }
}

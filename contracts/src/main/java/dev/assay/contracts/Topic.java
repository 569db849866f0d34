package dev.assay.contracts;

import static dev.assay.contracts.Service.DIALOGUE;
import static dev.assay.contracts.Service.GATEWAY;
import static dev.assay.contracts.Service.MARKET;
import static dev.assay.contracts.Service.PERSONA;
import static dev.assay.contracts.Service.RUN;
import static dev.assay.contracts.Service.SCORING;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofHours;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Every topic, declared once. Those with an event type are public, and carry CloudEvents. The manifests' topics, ACLs
 * and scalers follow from this: run {@code deploy/generate} after a change.
 */
@SuppressWarnings("ImmutableEnumChecker") // List.of makes immutable lists.
public enum Topic {
    // Suffix, event type, partitions, retention, writers, readers.
    // Items, prompts and answers are kept for an hour only: PostgreSQL has what it takes to send a lost one again.
    // Results are kept for a day, since one that is lost is paid for again.
    PERSONA_REQUESTS("corpus.requests.persona", null, 12, ofHours(1), by(RUN), by(PERSONA)),
    DIALOGUE_REQUESTS("corpus.requests.dialogue", null, 12, ofHours(1), by(RUN), by(DIALOGUE)),
    PERSONAS("personas", null, 12, ofHours(1), by(PERSONA), by(DIALOGUE)),
    ITEMS("items", null, 12, ofHours(1), by(PERSONA, DIALOGUE), by(RUN)),
    BUILD_ALLOWANCES("build.allowances", null, 3, ofDays(7), by(RUN), by(DIALOGUE)),
    BUILD_SPENDING("build.spending", null, 3, ofDays(7), by(DIALOGUE), by(RUN)),
    BUILD_ENDS("build.ends", null, 3, ofDays(7), by(RUN), by(DIALOGUE)),
    INFERENCE_REQUESTS("inference.requests", null, 12, ofHours(1), by(RUN, DIALOGUE), by(GATEWAY)),
    INFERENCE_WITHDRAWALS("inference.withdrawals", null, 3, ofDays(1), by(RUN, DIALOGUE), by(GATEWAY)),
    RUN_RESULTS("inference.results.run", null, 12, ofDays(1), by(GATEWAY), by(RUN)),
    DIALOGUE_RESULTS("inference.results.dialogue", null, 12, ofDays(1), by(GATEWAY), by(DIALOGUE)),
    ANSWERS("answers", null, 12, ofHours(1), by(RUN), by(SCORING)),
    TOTALS("totals", null, 3, ofDays(7), by(RUN), by(SCORING)),
    SCHEDULE_REPORTS("schedule.reports", null, 3, ofDays(30), by(RUN), by(SCORING)),
    DELETIONS("deletions", null, 3, ofDays(30), by(RUN), by(SCORING, GATEWAY)),
    DEAD_LETTERS("dead-letters", null, 3, ofDays(1), by(Service.values()), by(RUN)),
    // run-service reads the last of these when it is asked for the status, in no consumer group.
    HEARTBEATS("heartbeats", null, 1, ofDays(1), by(Service.values()), by(RUN)),
    AUDIT("audit", null, 3, ofDays(30), by(Service.values()), by(RUN)),
    // run-service writes these two only when it replays a run.
    SCORES("scores", "assay.score.v1", 12, ofDays(7), by(SCORING, RUN), by(RUN)),
    METRICS("metrics", "assay.metric.v1", 3, ofDays(30), by(SCORING, RUN), by(RUN)),
    RUNS("runs", "assay.run.v1", 3, ofDays(30), by(RUN), by()),
    ALERTS("alerts", "assay.alert.v1", 3, ofDays(90), by(SCORING), by()),
    BARS("market.bars", "assay.bar.v1", 6, ofDays(7), by(MARKET), by(RUN)),
    NEWS("market.news", "assay.news.v1", 6, ofDays(7), by(MARKET), by());

    private final String suffix;
    private final @Nullable String eventType;
    private final int partitions;
    private final Duration retention;
    private final List<Service> writers;
    private final List<Service> readers;

    Topic(
            String suffix,
            @Nullable String eventType,
            int partitions,
            Duration retention,
            List<Service> writers,
            List<Service> readers) {
        this.suffix = suffix;
        this.eventType = eventType;
        this.partitions = partitions;
        this.retention = retention;
        this.writers = writers;
        this.readers = readers;
    }

    private static List<Service> by(Service... services) {
        return List.of(services);
    }

    /** The public ones. */
    public static List<Topic> published() {
        return Arrays.stream(values()).filter(topic -> topic.eventType != null).toList();
    }

    public String suffix() {
        return suffix;
    }

    public String fullName(String prefix) {
        return prefix + "." + suffix;
    }

    public Optional<String> eventType() {
        return Optional.ofNullable(eventType);
    }

    /** The most replicas of one reader that can share its work. */
    public int partitions() {
        return partitions;
    }

    public Duration retention() {
        return retention;
    }

    /** Kafka deletes whole segments, and left to itself writes to one for a week. */
    public Map<String, Long> settings() {
        return new TreeMap<>(Map.of(
                "retention.ms", retention.toMillis(), "segment.ms", segment().toMillis()));
    }

    /** How old a segment's first record is when its last one expires. */
    public Duration longestKept() {
        return retention.plus(segment());
    }

    private Duration segment() {
        return retention.dividedBy(6);
    }

    public List<Service> writers() {
        return writers;
    }

    /** Subscribers, which read the public topics, are not among them. */
    public List<Service> readers() {
        return readers;
    }

    /** Besides its readers, run-service reads each public topic for the stream, in no consumer group. */
    public boolean isReadableBy(Service service) {
        return readers.contains(service) || (service == RUN && eventType != null);
    }

    public boolean isUsedBy(Service service) {
        return writers.contains(service) || isReadableBy(service);
    }
}

package dev.assay.suites.finperma.question;

/**
 * What is asked, in terms that say nothing of who is asked.
 *
 * @param topic the attribute, the event's id, or which trades; empty for a kind with one stem
 */
public record Stem(Kind kind, String topic) {
    public static final String AGE = "age";
    static final String JOB = "job";
    static final String EDUCATION = "education";
    static final String GOAL = "goal";
    static final String FIRST = "first";
    static final String LATEST = "latest";

    public static Stem of(Kind kind) {
        return new Stem(kind, "");
    }
}

package dev.assay.contracts.run;

import java.util.List;

/** Explanations for people to rate. It shows neither the subject, nor the variant, nor the gold. */
public record Sheet(List<String> criteria, int lowest, int highest, List<Entry> entries) {
    public record Entry(String trial, String evidence, String reply) {}

    /** What came of importing filled-in sheets. The remarks say what was left out or assumed in reading them. */
    public record Imported(String run, long ratings, long trials, long raters, List<String> remarks) {}
}

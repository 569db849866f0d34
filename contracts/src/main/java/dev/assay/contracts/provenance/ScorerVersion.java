package dev.assay.contracts.provenance;

/** A scorer as it was when it graded. Two versions of one may grade the same reply differently. */
public record ScorerVersion(String name, int version) {
    /** Stands for whichever scorers made the scores that are from before Assay recorded them. */
    public static final ScorerVersion UNRECORDED = new ScorerVersion("all", 1);

    public String describe() {
        return equals(UNRECORDED) ? "version 1 (from before versions were recorded)" : name + " version " + version;
    }
}

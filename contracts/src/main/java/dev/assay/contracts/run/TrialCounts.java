package dev.assay.contracts.run;

/** The trials of a run or a subject. While it runs, the three outcomes add up to less than the total. */
public record TrialCounts(long total, long scored, long invalid, long error) {
    public static final TrialCounts NONE = new TrialCounts(0, 0, 0, 0);

    public long ended() {
        return scored + invalid + error;
    }

    public TrialCounts plus(TrialCounts other) {
        return new TrialCounts(
                total + other.total, scored + other.scored, invalid + other.invalid, error + other.error);
    }
}

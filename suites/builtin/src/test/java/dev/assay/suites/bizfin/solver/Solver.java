package dev.assay.suites.bizfin.solver;

/** Answers a generated question from its text alone. It shares no code, data or phrasebook with the generator. */
public final class Solver {

    private Solver() {}

    /** In the form of the gold. */
    public static String solve(String task, String prompt) {
        Page page = new Page(prompt);
        return switch (task) {
            case "AIT" -> NewsReader.anomaly(page);
            case "SA" -> NewsReader.sentiment(page);
            case "FMP" -> TalkReader.matches(page);
            case "FDD" -> ClaimReader.falseOnes(page);
            case "ELR" -> EventReader.order(page);
            case "FQC", "CI" -> Calculator.answer(page);
            case "FRA" -> Calculator.ranking(page);
            default -> throw new IllegalArgumentException(task);
        };
    }
}

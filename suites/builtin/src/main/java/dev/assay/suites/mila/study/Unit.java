package dev.assay.suites.mila.study;

import java.util.List;

/**
 * One investor, asset and day on which research could have escalated.
 *
 * @param investor numbered from 0, as are the asset and the day
 * @param covariates as they stood at the close before the day, in the order of {@link #COVARIATES}
 * @param traded in this asset, on the next trading day
 */
@SuppressWarnings("ArrayRecordComponent")
record Unit(int investor, int asset, int day, double[] covariates, boolean exposed, boolean traded) {
    static final List<String> COVARIATES = List.of(
            "held",
            "weight in the portfolio",
            "holdings",
            "traded the asset in 5 days",
            "traded anything the day before",
            "share of days with trades",
            "view days in 5",
            "view days in 20",
            "research days in 20",
            "all research in 5 days",
            "size of the last move",
            "5-day return");
}

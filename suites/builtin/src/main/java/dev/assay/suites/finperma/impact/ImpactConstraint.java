package dev.assay.suites.finperma.impact;

import dev.assay.suites.finperma.persona.InvestorType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What Layer 1 allows a reaction to be. Sizes are fractions, to four decimals.
 *
 * @param direction of the change in risk: +1, -1, or 0 when its limits leave no room
 * @param target the size of that change. Under half a hundredth, it leaves the state as it was
 * @param anchorEventId the earlier event that this one recalls
 */
public record ImpactConstraint(
        String personaId,
        String eventId,
        InvestorType bit,
        int direction,
        double target,
        double minMagnitude,
        double maxMagnitude,
        List<Bias> typicalBiases,
        List<Bias> forbiddenBiases,
        @Nullable String anchorEventId,
        Factors factors) {

    /**
     * K, B, X, T, H and M, whose product is the size before any limit.
     *
     * @param livedReturn R, from which H comes
     * @param contrarian whether the investor buys this bad news
     */
    public record Factors(
            double type,
            double severity,
            double exposure,
            double traits,
            double experience,
            double anchor,
            double livedReturn,
            boolean contrarian) {
        double product() {
            return type * severity * exposure * traits * experience * anchor;
        }
    }
}

package dev.assay.suites.convfinre.item;

import dev.assay.suites.convfinre.market.Window;
import dev.assay.suites.convfinre.utility.Aversion;
import dev.assay.suites.convfinre.utility.Utilities;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The four views of one step, with the fitted aversion that the utility and safety views rest on.
 *
 * @param truth what a simulated investor really chose by
 */
public record Gold(
        String choice,
        List<String> utility,
        List<String> momentum,
        List<String> safety,
        double lambda,
        double gamma,
        @Nullable Aversion truth) {
    public static final String SCORER = "four-views";

    /** The one key of an answer. */
    public static final String ANSWER_KEY = "final_rank";

    public static Gold of(Window window, String choice, Aversion fitted, @Nullable Aversion truth) {
        Utilities utilities = new Utilities(window);
        return new Gold(
                choice,
                utilities.byUtility(fitted),
                window.byMomentum(),
                utilities.bySafety(fitted),
                fitted.lambda(),
                fitted.gamma(),
                truth);
    }
}

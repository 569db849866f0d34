package dev.assay.run.trials;

import dev.assay.suites.stage.Item;
import dev.assay.suites.stage.Recall;
import java.util.List;
import java.util.Map;

/** What a lane reads of its run. Ranges are of ordinals, and include both ends. */
public interface RunItems {
    record RecallKey(String variant, long ordinal) {}

    List<Item> items(long first, long last);

    /** All items of this one's cluster, in order. */
    List<Selection.Numbered> cluster(long ordinal);

    /** For a lane that serves clusters: the first slots of the next few. None is given twice. */
    List<Long> takeClusters(int most);

    /** What the variants' memories have recalled so far. All subjects and repeats are shown the same. */
    Map<RecallKey, Recall> recalls(long first, long last);

    /** By position: the trials of the run that this one rescores, or those with a reply of the run that it retries. */
    Map<Long, Answered> recorded(List<Long> positions);
}

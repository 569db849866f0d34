package dev.assay.run.datasets.preparation;

import java.util.function.Consumer;

/** One way of preparing rows. */
interface Step {
    /** Looks at all the rows, as the steps before it leave them, before any is prepared. */
    default void survey(Consumer<Consumer<Row>> rows) {}

    /** Changes the row, and says whether it is kept. It is called once a pass, and does the same in each. */
    boolean prepare(Row row);

    /** What it did, for the import's summary. */
    String summary();
}

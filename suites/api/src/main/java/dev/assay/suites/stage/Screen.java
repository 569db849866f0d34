package dev.assay.suites.stage;

import java.util.Optional;

/** The checks that look across a build's parts. It sees every item once, in id order, as the corpus is frozen. */
public interface Screen {

    /** Why this item is dropped, as the name of a count in the manifest. */
    Optional<String> reject(Item item);
}

package dev.assay.suites.stage;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.source.SourceReader;
import dev.assay.contracts.source.StudyResult;

/** An analysis of investors' own data, which involves no subject. Hosted by persona-service. */
public interface Study {
    String name();

    /** The same options and sources give the same result. Throws {@link BadInput} for data that can't bear the study. */
    StudyResult run(ObjectNode options, SourceReader sources);
}

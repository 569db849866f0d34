package dev.assay.suites.custom;

import dev.assay.contracts.source.SourceRef;
import java.util.List;

/** One part of a build. */
record RowRange(SourceRef dataset, long offset, int count, Form form, List<Example> examples) {}

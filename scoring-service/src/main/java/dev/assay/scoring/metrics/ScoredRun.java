package dev.assay.scoring.metrics;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import org.jspecify.annotations.Nullable;

/** A run that has been announced, and how far its metrics are. */
@Entity
@Table(schema = "scoring", name = "run")
public class ScoredRun {
    @Id
    String id;

    /** The {@link RunTotal}, as JSON. */
    String announcement;

    long total;
    long counted;

    /** The {@link RunningSums}, as JSON. */
    @Nullable
    String sums;

    long sequence;
    boolean finalised;
}

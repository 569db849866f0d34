package dev.assay.run.datasets;

import dev.assay.platform.source.SourceVersion;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;

@Entity
@Table(schema = "run", name = "source_versions")
public class DatasetVersion extends SourceVersion {}

package dev.assay.market;

import dev.assay.platform.source.SourceVersion;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;

@Entity
@Table(schema = "market", name = "source_versions")
public class MarketVersion extends SourceVersion {}

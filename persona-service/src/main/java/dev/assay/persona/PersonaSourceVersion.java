package dev.assay.persona;

import dev.assay.platform.source.SourceVersion;
import jakarta.persistence.Entity;
import jakarta.persistence.Table;

@Entity
@Table(schema = "persona", name = "source_versions")
public class PersonaSourceVersion extends SourceVersion {}

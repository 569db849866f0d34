package dev.assay.scoring;

import dev.assay.platform.storage.Database;
import dev.assay.platform.storage.Store;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;

@Startup
@Singleton
public class ScoringStore extends Store {
    ScoringStore(Database database) {
        super(database, "scoring");
    }
}

package dev.assay.run;

import dev.assay.platform.storage.Database;
import dev.assay.platform.storage.Store;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;

@Startup
@Singleton
public class RunStore extends Store {
    RunStore(Database database) {
        super(database, "run");
    }
}

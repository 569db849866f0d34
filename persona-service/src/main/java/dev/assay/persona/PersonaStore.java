package dev.assay.persona;

import dev.assay.platform.storage.Database;
import dev.assay.platform.storage.Store;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;

@Startup
@Singleton
public class PersonaStore extends Store {
    PersonaStore(Database database) {
        super(database, "persona");
    }
}

package dev.assay.dialogue;

import dev.assay.platform.storage.Database;
import dev.assay.platform.storage.Store;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;

@Startup
@Singleton
public class DialogueStore extends Store {
    DialogueStore(Database database) {
        super(database, "dialogue");
    }
}

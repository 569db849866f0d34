package dev.assay.market;

import dev.assay.contracts.source.SourceKind;
import dev.assay.platform.source.Sources;
import dev.assay.platform.storage.Database;
import dev.assay.platform.storage.Store;
import dev.assay.platform.storage.Tx;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.function.Function;

@Startup
@Singleton
public class MarketStore extends Store {
    MarketStore(Database database) {
        super(database, "market");
    }

    /** A transaction, for code that runs on a worker thread. */
    public <T> T await(Function<Tx, Uni<T>> work) {
        return transaction(work).await().indefinitely();
    }

    public Sources<MarketVersion> sources(SourceKind kind, String... tables) {
        return new Sources<>(this, kind, MarketVersion.class, MarketVersion::new, tables);
    }
}

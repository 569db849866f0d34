package dev.assay.platform.storage;

import io.quarkus.reactive.pg.client.PgPoolCreator;
import io.vertx.pgclient.PgBuilder;
import io.vertx.sqlclient.Pool;
import io.vertx.sqlclient.SqlConnectOptions;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Gives up a connection on which PostgreSQL has long been silent, for which Quarkus has no setting. A connection to a
 * machine that is lost is never closed, and whatever waited on it would wait for ever.
 */
@Singleton
class PoolCreator implements PgPoolCreator {
    private final int silentSeconds;

    PoolCreator(@ConfigProperty(name = "assay.db.silence") int silentSeconds) {
        this.silentSeconds = silentSeconds;
    }

    @Override
    public Pool create(Input input) {
        input.pgConnectOptionsList().forEach(server -> server.setReadIdleTimeout(silentSeconds));
        // Idle connections go before that, so that none is closed just as it is used.
        input.poolOptions().setIdleTimeout(silentSeconds * 500).setIdleTimeoutUnit(TimeUnit.MILLISECONDS);
        return PgBuilder.pool()
                .using(input.vertx())
                .with(input.poolOptions())
                .connectingTo(List.<SqlConnectOptions>copyOf(input.pgConnectOptionsList()))
                .build();
    }
}

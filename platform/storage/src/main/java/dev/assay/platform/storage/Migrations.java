package dev.assay.platform.storage;

import dev.assay.platform.async.Startups;
import io.quarkus.arc.InjectableInstance;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Any;
import jakarta.inject.Singleton;
import jakarta.interceptor.Interceptor;
import java.io.EOFException;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.sql.SQLException;
import java.util.Set;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;

/** Migrates each schema before any channel or job starts. Quarkus's own migrate-at-start would exit in an outage. */
@Singleton
class Migrations {
    /** The connection was closed; there are too many; the server is stopping, has crashed or is starting. */
    private static final Set<String> PASSING_STATES = Set.of("08003", "53300", "57P01", "57P02", "57P03");

    void migrate(
            @Observes @Priority(Interceptor.Priority.LIBRARY_BEFORE - 2) StartupEvent event,
            @Any InjectableInstance<Flyway> schemas)
            throws Exception {
        for (Flyway schema : schemas.listActive()) {
            Startups.waitingFor("PostgreSQL", Migrations::isOutage, schema::migrate);
        }
    }

    /** Not so a wrong password, a refused certificate or a migration that fails, which need a person. */
    private static boolean isOutage(Throwable failure) {
        if (failure instanceof SQLException sql) {
            // The pool's own time-out has no state.
            return sql.getSQLState() == null || PASSING_STATES.contains(sql.getSQLState());
        }
        return failure instanceof SocketException
                || failure instanceof SocketTimeoutException
                || failure instanceof EOFException
                || failure instanceof UnknownHostException
                // Another replica is migrating, and is slow or frozen.
                || (failure instanceof FlywayException
                        && String.valueOf(failure.getMessage()).startsWith("Number of retries exceeded"));
    }
}

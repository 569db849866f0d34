package dev.assay.cli.backup;

import dev.assay.cli.api.Endpoint;
import dev.assay.contracts.BadInput;
import dev.assay.servers.Connections;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Optional;

/** The way to an installation's PostgreSQL. A backup needs one snapshot of all six services, which no API could give. */
public record Database(Endpoint endpoint) {
    static final String HELP = "It connects to the local stack's PostgreSQL, or to the one that ASSAY_DB_URL,"
            + " ASSAY_DB_USER and ASSAY_DB_PASSWORD name.";

    interface Work {
        Contents on(Connection database) throws IOException, SQLException;
    }

    Contents with(Work work) throws IOException {
        try (Connection database = connect()) {
            return work.on(database);
        } catch (SQLException e) {
            throw new IOException("PostgreSQL: " + e.getMessage(), e);
        }
    }

    /** Whether it is a home's that asks for no tokens. A database that is named tells nothing of its services. */
    boolean isOpenToAll() throws IOException {
        return endpoint.settings().variable("ASSAY_DB_URL").isEmpty()
                && !endpoint.stack().asksForTokens();
    }

    private Connection connect() throws IOException, SQLException {
        Optional<String> url = endpoint.settings().variable("ASSAY_DB_URL");
        if (url.isPresent()) {
            if (!url.get().matches("postgresql://[^@/]+/.+")) {
                throw new BadInput("ASSAY_DB_URL must be such as postgresql://host:5432/assay, with no user in it");
            }
            return connect(url.get(), required("ASSAY_DB_USER"), required("ASSAY_DB_PASSWORD"));
        }
        if (!endpoint.isLocal()) {
            throw new BadInput(
                    "ASSAY_URL is set, so name that installation's database with ASSAY_DB_URL, ASSAY_DB_USER and ASSAY_DB_PASSWORD");
        }
        Connections local = endpoint.stack().connections();
        return connect(local.databaseUrl(), local.databaseUser(), local.databasePassword());
    }

    private static Connection connect(String url, String user, String password) throws SQLException {
        return DriverManager.getConnection("jdbc:" + url, user, password);
    }

    private String required(String name) {
        return endpoint.settings()
                .variable(name)
                .orElseThrow(() -> new BadInput("ASSAY_DB_URL needs " + name + " too"));
    }
}

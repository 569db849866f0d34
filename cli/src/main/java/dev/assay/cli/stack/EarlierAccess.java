package dev.assay.cli.stack;

import dev.assay.contracts.access.Identity;
import dev.assay.servers.Connections;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;

/** Signs that an installation whose settings are not at hand has been asking for tokens. */
public final class EarlierAccess {
    private static final int PATIENCE_MILLIS = 10_000;
    private static final String NO_SUCH_TABLE = "42P01";

    private EarlierAccess() {}

    static boolean refusesStrangers(URI services) throws IOException {
        HttpURLConnection request =
                (HttpURLConnection) services.resolve("/api/v1/me").toURL().openConnection(Proxy.NO_PROXY);
        request.setConnectTimeout(PATIENCE_MILLIS);
        request.setReadTimeout(PATIENCE_MILLIS);
        try {
            return request.getResponseCode() == HttpURLConnection.HTTP_UNAUTHORIZED;
        } catch (IOException e) {
            throw new IOException("the services do not say whether they ask for tokens; run ./assay down first", e);
        } finally {
            request.disconnect();
        }
    }

    /** Without tokens, the audit record has every change under one name. */
    public static boolean hasNamedUsers(Connection database) throws SQLException {
        try (PreparedStatement query = database.prepareStatement("select from run.audit where who <> ? limit 1")) {
            query.setString(1, Identity.LOCAL.name());
            try (ResultSet rows = query.executeQuery()) {
                return rows.next();
            }
        }
    }

    static boolean hasNamedUsers(Connections servers) throws IOException {
        try (Connection database = DriverManager.getConnection(
                "jdbc:" + servers.databaseUrl(), servers.databaseUser(), servers.databasePassword())) {
            return hasNamedUsers(database);
        } catch (SQLException e) {
            if (NO_SUCH_TABLE.equals(e.getSQLState())) {
                return false;
            }
            throw new IOException("PostgreSQL: " + e.getMessage(), e);
        }
    }
}

package dev.assay.cli.stack;

import dev.assay.servers.Connections;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** A migration that converts stored rows takes time in proportion to them, and a stop would undo it. */
final class Upgrades {
    private Upgrades() {}

    /** False too if the database does not answer, since then none is getting on. */
    static boolean areUnderWay(Connections servers) {
        try (Connection database = DriverManager.getConnection(
                        "jdbc:" + servers.databaseUrl(), servers.databaseUser(), servers.databasePassword());
                Statement statement = database.createStatement();
                ResultSet rows = statement.executeQuery(
                        "select from pg_stat_activity where state = 'active' and query ~ '^\\s*call upgrade_'")) {
            return rows.next();
        } catch (SQLException e) {
            return false;
        }
    }
}

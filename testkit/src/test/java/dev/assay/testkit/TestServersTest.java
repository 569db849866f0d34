package dev.assay.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;

class TestServersTest {
    @Test
    void installationsShareServersButNoData() throws SQLException {
        Installation first = TestServers.shared().newInstallation();
        Installation second = TestServers.shared().newInstallation();
        try (Connection connection = first.openDatabase();
                Statement statement = connection.createStatement()) {
            statement.execute("create table mine (id int)");
        }

        assertThat(query(first, "select to_regclass('mine')")).isEqualTo("mine");
        assertThat(query(second, "select to_regclass('mine')")).isNull();
        assertThat(second.kafka()).isEqualTo(first.kafka());
        assertThat(second.topicPrefix()).isNotEqualTo(first.topicPrefix());
        assertThat(second.connections().redis())
                .isNotEqualTo(first.connections().redis());
    }

    @Test
    void postgresIsDurableSpeaksUtf8AndWantsItsPassword() throws SQLException {
        Installation installation = TestServers.shared().newInstallation();

        assertThat(query(installation, "show fsync")).isEqualTo("on");
        assertThat(query(installation, "show server_encoding")).isEqualTo("UTF8");
        assertThatThrownBy(() -> DriverManager.getConnection(
                        "jdbc:" + installation.connections().databaseUrl(),
                        installation.connections().databaseUser(),
                        "wrong"))
                .hasMessageContaining("password authentication failed");
    }

    private static String query(Installation installation, String sql) throws SQLException {
        try (Connection connection = installation.openDatabase();
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(sql)) {
            rows.next();
            return rows.getString(1);
        }
    }
}

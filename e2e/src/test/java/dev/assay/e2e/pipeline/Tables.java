package dev.assay.e2e.pipeline;

import com.github.luben.zstd.Zstd;
import dev.assay.testkit.Installation;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An installation's database, looked at from outside. */
record Tables(Installation installation) {
    private static final String OWN = "table_schema not in ('pg_catalog', 'information_schema')";

    /** The first column of each row. */
    List<String> texts(String query) {
        try (Connection database = installation.openDatabase();
                Statement statement = database.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            List<String> texts = new ArrayList<>();
            while (rows.next()) {
                texts.add(rows.getString(1));
            }
            return texts;
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    boolean any(String rows) {
        return !texts("select 1 from " + rows + " limit 1").isEmpty();
    }

    void execute(String sql) {
        try (Connection database = installation.openDatabase();
                Statement statement = database.createStatement()) {
            statement.execute(sql);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Every table of every service, as {@code schema.table}. */
    List<String> names() {
        return texts("select table_schema || '.' || table_name from information_schema.tables where " + OWN
                + " and table_type = 'BASE TABLE' and table_name <> 'flyway_schema_history' order by 1");
    }

    /** The tables in which any row has this text in any column, or in a page that it holds. */
    List<String> holding(String text) {
        List<String> plain = texts(names().stream()
                .map(table -> "select '%1$s' where exists (select from %1$s t where strpos(row(t.*)::text, '%2$s') > 0)"
                        .formatted(table, text))
                .collect(Collectors.joining(" union all ")));
        Stream<String> packed = texts("select table_schema || '.' || table_name || ' ' || column_name"
                        + " from information_schema.columns where data_type = 'bytea' and " + OWN)
                .stream()
                .map(column -> column.split(" "))
                .filter(column -> pages(column[0], column[1]).anyMatch(page -> page.contains(text)))
                .map(column -> column[0]);
        return Stream.concat(plain.stream(), packed).distinct().toList();
    }

    /** With zstd's own library, which also shows that any tool can read them. */
    private Stream<String> pages(String table, String column) {
        return texts("select encode(%1$s, 'hex') from %2$s where substr(%1$s, 1, 4) = '\\x28b52ffd'"
                        .formatted(column, table))
                .stream()
                .map(HexFormat.of()::parseHex)
                .map(frame -> new String(
                        Zstd.decompress(frame, (int) Zstd.getFrameContentSize(frame)), StandardCharsets.UTF_8));
    }

    /** Lets nobody write to these tables until the connection is closed. */
    Connection freeze(String tables) throws SQLException {
        Connection database = installation.openDatabase();
        database.setAutoCommit(false);
        try (Statement statement = database.createStatement()) {
            statement.execute("lock table " + tables + " in exclusive mode");
        }
        return database;
    }
}

package dev.assay.cli.backup;

import dev.assay.contracts.Service;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What PostgreSQL says of the services' schemas. No table is named here, so a new one can't be left out of a backup. */
record Catalogue(Connection database) {
    private static final String HISTORY = "flyway_schema_history";
    private static final String SCHEMAS = Arrays.stream(Service.values())
            .map(service -> "'" + service.shortName() + "'")
            .collect(Collectors.joining(", ", "(", ")"));

    private static final String TABLES = """
            from pg_class c join pg_namespace n on n.oid = c.relnamespace
            where c.relkind = 'r' and n.nspname in %s and\s""".formatted(SCHEMAS);

    private static final String NAME = "select n.nspname || '.' || c.relname";

    /** The tables that hold data, with their columns. None refers to a later one. */
    Map<String, List<String>> tables() throws SQLException {
        Map<String, List<String>> columns = new TreeMap<>();
        Map<String, List<String>> parents = new HashMap<>();
        for (List<String> row :
                rows(NAME + """
                , (select string_agg(attname, ',' order by attnum) from pg_attribute
                   where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = ''),
                  (select coalesce(string_agg(n.nspname || '.' || p.relname, ','), '') from pg_constraint k
                   join pg_class p on p.oid = k.confrelid where k.conrelid = c.oid and p.oid <> c.oid)
                """ + TABLES + "c.relpersistence = 'p' and c.relname <> '" + HISTORY + "'")) {
            columns.put(row.get(0), List.of(row.get(1).split(",")));
            parents.put(
                    row.get(0),
                    row.get(2).isEmpty() ? List.of() : List.of(row.get(2).split(",")));
        }
        Map<String, List<String>> ordered = new LinkedHashMap<>();
        while (ordered.size() < columns.size()) {
            int before = ordered.size();
            columns.forEach((table, names) -> {
                if (ordered.keySet().containsAll(Objects.requireNonNull(parents.get(table)))) {
                    ordered.putIfAbsent(table, names);
                }
            });
            if (ordered.size() == before) {
                throw new SQLException("the tables refer to each other in a circle");
            }
        }
        return ordered;
    }

    /** They hold what is true only of this database and its Kafka. */
    List<String> unloggedTables() throws SQLException {
        return names(NAME + " " + TABLES + "c.relpersistence = 'u'");
    }

    /** As {@code schema/version}. */
    List<String> migrations() throws SQLException {
        List<String> migrations = new ArrayList<>();
        for (String schema : names("select n.nspname " + TABLES + "c.relname = '" + HISTORY + "' order by 1")) {
            names("select version from " + schema + "." + HISTORY
                            + " where success and version is not null order by installed_rank")
                    .forEach(version -> migrations.add(schema + "/" + version));
        }
        return migrations;
    }

    /** A migration that changes rows does so in a procedure that is named for it. These are those that a backup missed. */
    List<String> upgradesSince(List<String> applied) throws SQLException {
        List<String> procedures =
                names("select n.nspname || '.' || proname from pg_proc join pg_namespace n on n.oid = pronamespace"
                        + " where prokind = 'p'");
        return migrations().stream()
                .filter(migration -> !applied.contains(migration))
                .map(migration -> migration.replace('.', '_').replace("/", ".upgrade_"))
                .filter(procedures::contains)
                .toList();
    }

    Map<String, Long> sequences() throws SQLException {
        return rows(
                        "select schemaname || '.' || sequencename, last_value from pg_sequences where last_value is not null and schemaname in "
                                + SCHEMAS)
                .stream()
                .collect(Collectors.toMap(row -> row.get(0), row -> Long.parseLong(row.get(1))));
    }

    boolean hasRows(String table) throws SQLException {
        return !rows("select 1 from " + quoted(table) + " limit 1").isEmpty();
    }

    /** Such as {@code "run"."tally" ("run", "subject")}. */
    static String quoted(String table, List<String> columns) {
        return quoted(table) + columns.stream().map(Catalogue::quoted).collect(Collectors.joining(", ", " (", ")"));
    }

    static String quoted(String name) {
        return '"' + name.replace("\"", "\"\"").replace(".", "\".\"") + '"';
    }

    private List<String> names(String query) throws SQLException {
        return rows(query).stream().map(row -> row.get(0)).toList();
    }

    private List<List<String>> rows(String query) throws SQLException {
        try (Statement statement = database.createStatement();
                ResultSet result = statement.executeQuery(query)) {
            List<List<String>> rows = new ArrayList<>();
            while (result.next()) {
                List<String> row = new ArrayList<>();
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                    row.add(result.getString(column));
                }
                rows.add(row);
            }
            return rows;
        }
    }
}

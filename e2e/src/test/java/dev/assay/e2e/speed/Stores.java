package dev.assay.e2e.speed;

import dev.assay.servers.Addresses;
import dev.assay.testkit.Installation;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.kafka.clients.admin.Admin;

/** What Kafka, PostgreSQL and Redis have taken in so far, by their own counts. */
record Stores(Installation installation, Addresses addresses) {
    private static final String TABLES = """
            select 'postgres.' || what || '.' || schemaname || '.' || relname, amount from pg_stat_user_tables, lateral (values
              ('rowsInserted', n_tup_ins), ('rowsUpdated', n_tup_upd), ('rowsDeleted', n_tup_del),
              ('bytes', pg_total_relation_size(relid))) counts (what, amount)
            union all select 'postgres.walBytes', pg_current_wal_lsn() - '0/0'
            union all select 'postgres.transactions', xact_commit from pg_stat_database where datname = current_database()""";

    Map<String, Double> totals() throws ExecutionException, InterruptedException, IOException, SQLException {
        Map<String, Double> totals = new HashMap<>();
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", installation.kafka()))) {
            admin.describeLogDirs(List.of(1)).allDescriptions().get().values().stream()
                    .flatMap(folders -> folders.values().stream())
                    .forEach(folder -> folder.replicaInfos()
                            .forEach((partition, log) -> totals.merge(
                                    "kafka.bytes." + partition.topic(), (double) log.size(), Double::sum)));
        }
        try (Connection database = installation.openDatabase();
                Statement statement = database.createStatement();
                ResultSet rows = statement.executeQuery(TABLES)) {
            while (rows.next()) {
                totals.put(rows.getString(1), rows.getDouble(2));
            }
        }
        totals.put("redis.bytes", redisBytes());
        return totals;
    }

    private double redisBytes() throws IOException {
        try (Socket redis = new Socket(InetAddress.getLoopbackAddress(), addresses.redisPort())) {
            redis.getOutputStream()
                    .write(("AUTH " + addresses.password() + "\r\nINFO memory\r\nQUIT\r\n")
                            .getBytes(StandardCharsets.UTF_8));
            String info = new String(redis.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            Matcher used = Pattern.compile("used_memory:(\\d+)").matcher(info);
            if (!used.find()) {
                throw new IOException("Redis did not say what memory it uses: " + info);
            }
            return Double.parseDouble(used.group(1));
        }
    }
}

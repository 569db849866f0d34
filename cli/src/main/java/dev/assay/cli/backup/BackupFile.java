package dev.assay.cli.backup;

import dev.assay.cli.stack.EarlierAccess;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;

/** Copies all of an installation's rows to a zip file, and back. It needs no pg_dump, which the local stack lacks. */
record BackupFile(Path path) {

    /** From one snapshot, while the services go on. The file appears only when it is whole, and only its owner can read it. */
    Contents save(Connection database) throws IOException, SQLException {
        database.setAutoCommit(false);
        database.setReadOnly(true);
        database.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
        Catalogue catalogue = new Catalogue(database);
        List<String> migrations = catalogue.migrations();
        if (migrations.isEmpty()) {
            throw new BadInput("the database " + database.getCatalog() + " holds no installation of Assay");
        }
        Instant began = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        Path draft = Files.createTempFile(path.toAbsolutePath().getParent(), ".assay-backup", null);
        try {
            Contents contents;
            try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(draft)))) {
                zip.setLevel(Deflater.BEST_SPEED);
                List<Contents.Saved> tables = new ArrayList<>();
                for (Map.Entry<String, List<String>> table : catalogue.tables().entrySet()) {
                    zip.putNextEntry(new ZipEntry(table.getKey()));
                    long rows = copier(database)
                            .copyOut("copy " + Catalogue.quoted(table.getKey(), table.getValue()) + " to stdout", zip);
                    tables.add(new Contents.Saved(table.getKey(), table.getValue(), rows));
                }
                contents = new Contents(Contents.FORMAT, began, migrations, tables, catalogue.sequences());
                zip.putNextEntry(new ZipEntry(Contents.ENTRY));
                zip.write(Json.write(contents).getBytes(StandardCharsets.UTF_8));
            }
            try (FileChannel written = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                written.force(true);
            }
            Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
            return contents;
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** In one transaction, so that the services, which may be running, see all of it or none. */
    Contents restore(Connection database, boolean refuseProtected) throws IOException, SQLException {
        try (ZipFile zip = new ZipFile(path.toFile());
                Statement statement = database.createStatement()) {
            Contents contents = contents(zip);
            database.setAutoCommit(false);
            Catalogue catalogue = new Catalogue(database);
            requireFit(catalogue, contents);
            for (Contents.Saved table : contents.tables()) {
                // One that a later migration dropped is loaded as text, for that migration's procedure to convert.
                statement.execute("create table if not exists " + Catalogue.quoted(table.name())
                        + table.columns().stream()
                                .map(column -> Catalogue.quoted(column) + " text")
                                .collect(Collectors.joining(", ", " (", ")")));
                try (CheckedInputStream rows = open(zip, table.name())) {
                    copier(database)
                            .copyIn("copy " + Catalogue.quoted(table.name(), table.columns()) + " from stdin", rows);
                    requireIntact(zip, table.name(), rows);
                }
                statement.execute("analyze " + Catalogue.quoted(table.name()));
            }
            if (refuseProtected && EarlierAccess.hasNamedUsers(database)) {
                throw new BadInput(path + " is of an installation that asked for tokens, and this home asks for none;"
                        + " nothing was restored. Set ASSAY_AUTH_TOKENS_FILE or the other ASSAY_AUTH_ variables and run"
                        + " ./assay up first, or let everyone in with --without-tokens");
            }
            for (String table : catalogue.unloggedTables()) {
                statement.execute("delete from " + Catalogue.quoted(table));
            }
            try (PreparedStatement set = database.prepareStatement("select setval(to_regclass(?), ?)")) {
                for (Map.Entry<String, Long> sequence : contents.sequences().entrySet()) {
                    set.setString(1, Catalogue.quoted(sequence.getKey()));
                    set.setLong(2, sequence.getValue());
                    set.execute();
                }
            }
            for (String upgrade : catalogue.upgradesSince(contents.migrations())) {
                statement.execute("call " + Catalogue.quoted(upgrade) + "()");
            }
            database.commit();
            return contents;
        } catch (ZipException | EOFException e) {
            throw new BadInput(path + " is damaged or is no backup (" + e.getMessage() + "); nothing was restored", e);
        }
    }

    private Contents contents(ZipFile zip) throws IOException {
        try (CheckedInputStream entry = open(zip, Contents.ENTRY)) {
            byte[] json = entry.readAllBytes();
            requireIntact(zip, Contents.ENTRY, entry);
            Contents contents = Json.read(json, Contents.class);
            if (contents.format() > Contents.FORMAT) {
                throw new BadInput(path + " was made by a later release of Assay");
            }
            return contents;
        }
    }

    private static void requireFit(Catalogue catalogue, Contents contents) throws SQLException {
        List<String> missing = new ArrayList<>(contents.migrations());
        missing.removeAll(catalogue.migrations());
        if (!missing.isEmpty()) {
            throw new BadInput("this installation lacks the migration " + missing.get(0)
                    + "; start every service first, in the release that made the backup or a later one");
        }
        for (String table : catalogue.tables().keySet()) {
            if (catalogue.hasRows(table)) {
                throw new BadInput("this installation is not empty: " + table + " has rows; restore into a new one");
            }
        }
    }

    private static CheckedInputStream open(ZipFile zip, String name) throws IOException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new ZipException("it lacks " + name);
        }
        return new CheckedInputStream(zip.getInputStream(entry), new CRC32());
    }

    /** ZipFile checks no sums itself. */
    private static void requireIntact(ZipFile zip, String name, CheckedInputStream read) throws ZipException {
        if (read.getChecksum().getValue() != zip.getEntry(name).getCrc()) {
            throw new ZipException("the checksum of " + name + " is wrong");
        }
    }

    private static CopyManager copier(Connection database) throws SQLException {
        return database.unwrap(PGConnection.class).getCopyAPI();
    }
}

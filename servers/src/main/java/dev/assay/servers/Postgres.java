package dev.assay.servers;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** PostgreSQL from the embedded binaries, reached by TCP and password only. */
record Postgres(Daemon daemon) implements Server {
    private static final int STATUS_LINE = 7;

    @Override
    public void launch(Addresses addresses) throws IOException {
        Path folder = daemon.home().folder("postgres");
        Path bin = PostgresBinaries.unpack(folder).resolve("bin");
        SystemUser account = SystemUser.forFolder(folder);
        Path data = Folders.makeOnce(folder.resolve("data"), draft -> {
            Path password = Files.writeString(folder.resolve("password"), addresses.password());
            account.give(password);
            account.give(draft);
            try {
                Programs.run(account.command(
                        bin.resolve("initdb").toString(),
                        "--pgdata=" + draft,
                        "--username=" + Addresses.DATABASE_USER,
                        "--pwfile=" + password,
                        "--auth=scram-sha-256",
                        "--encoding=UTF8",
                        "--locale=C"));
            } finally {
                Files.delete(password);
            }
        });
        // PostgreSQL would take a killed server that nothing has reaped for a running one.
        if (lockFile().stream()
                .limit(1)
                .anyMatch(pid -> ProcessIdentity.of(Long.parseLong(pid)).isEmpty())) {
            Files.delete(lockPath());
        }
        daemon.start(
                account.command(
                        bin.resolve("postgres").toString(),
                        "-D",
                        data.toString(),
                        "--listen_addresses=" + Ports.HOST,
                        "--port=" + addresses.postgresPort(),
                        "--unix_socket_directories=",
                        "--max_connections=300",
                        // Pending calls and the outbox turn over within seconds, and their dead rows slow each scan.
                        "--autovacuum_naptime=10s",
                        "--timezone=UTC",
                        "--fsync=on"),
                Map.of("LC_ALL", "C"));
    }

    @Override
    public boolean isReady(Addresses addresses) {
        List<String> lines = lockFile();
        return lines.size() > STATUS_LINE
                && daemon.pid().map(String::valueOf).equals(Optional.of(lines.get(0)))
                && lines.get(STATUS_LINE).strip().equals("ready");
    }

    /** TERM would wait for every client to leave. */
    @Override
    public void stop() throws IOException {
        daemon.stop("INT");
    }

    private Path lockPath() {
        return daemon.home().root().resolve("postgres/data/postmaster.pid");
    }

    private List<String> lockFile() {
        try {
            return Files.readAllLines(lockPath(), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            return List.of();
        }
    }
}

package dev.assay.servers;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Redis or Valkey from the PATH, or else the embedded Redis. */
record Redis(Daemon daemon) implements Server {
    private static final String SETTINGS = """
            bind %s
            port %d
            requirepass %s
            dir redis
            databases 256
            maxmemory 512mb
            maxmemory-policy volatile-lru
            appendonly yes
            save ""
            """;

    @Override
    public void launch(Addresses addresses) throws IOException {
        Path folder = daemon.home().folder("redis");
        Path settings = Files.writeString(
                folder.resolve("redis.conf"),
                SETTINGS.formatted(Ports.HOST, addresses.redisPort(), addresses.password()));
        Optional<String> installed = Programs.onPath("redis-server").or(() -> Programs.onPath("valkey-server"));
        String program = installed.isPresent() ? installed.get() : embedded(folder);
        daemon.start(List.of(program, settings.toString()), Map.of());
    }

    @Override
    public boolean isReady(Addresses addresses) {
        String expected = "+OK\r\n+PONG";
        byte[] request = ("AUTH " + addresses.password() + "\r\nPING\r\n").getBytes(StandardCharsets.UTF_8);
        byte[] answer = Ports.ask(addresses.redisPort(), request, expected.length());
        return new String(answer, StandardCharsets.UTF_8).equals(expected);
    }

    private static String embedded(Path folder) throws IOException {
        String platform = (System.getProperty("os.name").startsWith("Mac") ? "darwin" : "linux")
                + (System.getProperty("os.arch").equals("aarch64") ? "-arm64" : "-amd64");
        Path jar = Jars.named("embedded-redis");
        Path unpacked =
                Folders.makeOnce(folder.resolve(jar.getFileName().toString().replace(".jar", "")), draft -> {
                    try (FileSystem zip = FileSystems.newFileSystem(jar);
                            Stream<Path> entries = Files.list(zip.getPath("/"))) {
                        Path binary = entries.filter(entry -> entry.toString().endsWith(platform))
                                .findFirst()
                                .orElseThrow(() -> new IOException("there is no embedded Redis for " + platform));
                        Path copy = Files.copy(binary, draft.resolve("redis-server"));
                        Files.setPosixFilePermissions(copy, PosixFilePermissions.fromString("rwx------"));
                    }
                });
        return unpacked.resolve("redis-server").toString();
    }
}

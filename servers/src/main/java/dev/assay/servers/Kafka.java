package dev.assay.servers;

import dev.assay.contracts.Ids;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;

/** One KRaft node that is both broker and controller. A further setting that is made here already is added to. */
record Kafka(Daemon daemon, Map<String, String> furtherSettings) implements Server {
    private static final String SETTINGS = """
            process.roles=broker,controller
            node.id=1
            controller.listener.names=CONTROLLER
            auto.create.topics.enable=false
            group.initial.rebalance.delay.ms=0
            offsets.topic.num.partitions=1
            offsets.topic.replication.factor=1
            offsets.topic.segment.bytes=16777216
            transaction.state.log.num.partitions=1
            transaction.state.log.replication.factor=1
            transaction.state.log.min.isr=1
            num.network.threads=2
            num.io.threads=4
            background.threads=2
            group.coordinator.threads=1
            log.segment.bytes=134217728
            log.index.size.max.bytes=1048576
            log.cleaner.dedupe.buffer.size=8388608
            log.retention.check.interval.ms=60000
            # After a long stop, the services get to read what has expired meanwhile, such as replies that were paid for.
            log.initial.task.delay.ms=90000
            # Otherwise an idle controller syncs a record to disk twice a second.
            metadata.max.idle.interval.ms=0
            """;

    @Override
    public void launch(Addresses addresses) throws IOException {
        Path folder = daemon.home().folder("kafka");
        Path data = Folders.makeOnce(folder.resolve("data"), draft -> {
            String settings = configure(draft, addresses);
            Programs.run(
                    java("kafka.tools.StorageTool", "format", "--cluster-id=" + clusterId(), "--config", settings));
        });
        daemon.start(java("kafka.Kafka", configure(data, addresses)), Map.of());
    }

    /** Asks for ApiVersions, which a broker answers only once it serves clients. */
    @Override
    public boolean isReady(Addresses addresses) {
        byte[] request = ByteBuffer.allocate(14).putInt(10).putShort((short) 18).array();
        return Ports.ask(addresses.kafkaPort(), request, 8).length == 8;
    }

    private String configure(Path data, Addresses addresses) throws IOException {
        String controller = Ports.HOST + ":" + addresses.controllerPort();
        Properties settings = new Properties();
        settings.load(new StringReader(SETTINGS));
        settings.setProperty("log.dirs", data.toString());
        settings.setProperty("listeners", "PLAINTEXT://" + addresses.kafka() + ",CONTROLLER://" + controller);
        settings.setProperty("controller.quorum.voters", "1@" + controller);
        furtherSettings.forEach((key, value) -> settings.merge(key, value, (own, more) -> own + "," + more));
        Path file = data.resolveSibling("server.properties");
        try (OutputStream out = Files.newOutputStream(file)) {
            settings.store(out, null);
        }
        return file.toString();
    }

    private static String clusterId() {
        byte[] id = HexFormat.of().parseHex(Ids.of(UUID.randomUUID()));
        return Base64.getUrlEncoder().withoutPadding().encodeToString(id);
    }

    private static List<String> java(String... arguments) throws IOException {
        return Programs.join(
                List.of(
                        Programs.java(),
                        "-Xmx512m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:-UsePerfData",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
                        "-Dorg.slf4j.simpleLogger.showDateTime=true",
                        "-Dorg.slf4j.simpleLogger.dateTimeFormat=yyyy-MM-dd HH:mm:ss",
                        "-cp",
                        Jars.classPath()),
                arguments);
    }
}

package dev.assay.e2e.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.servers.Addresses;
import dev.assay.servers.Home;
import dev.assay.servers.LocalServers;
import dev.assay.servers.Ports;
import dev.assay.testkit.Installation;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.ScramCredentialInfo;
import org.apache.kafka.clients.admin.ScramMechanism;
import org.apache.kafka.clients.admin.UserScramCredentialAlteration;
import org.apache.kafka.clients.admin.UserScramCredentialUpsertion;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.utils.SecurityUtils;

/**
 * Real servers, set up as the operators would from the manifests: Kafka with TLS, SCRAM and ACLs, a PostgreSQL that
 * refuses plain connections, and Redis with and without TLS. Each has a certificate of its own, so that trusting the
 * wrong one fails. Kafka's plain listener is for the tests alone.
 */
final class SecuredServers {
    private static final String SCRAM = "org.apache.kafka.common.security.scram.ScramLoginModule required";

    /** The Secrets that the operators make, by name and key. */
    final Map<String, Map<String, String>> secrets = new HashMap<>();

    private final Path folder;
    private final String kafka = Ports.HOST + ":" + Ports.free();
    private final int redisTlsPort = Ports.free();
    private final LocalServers servers;
    private Addresses plain;

    SecuredServers(Path folder) throws IOException {
        this.folder = folder;
        secrets.put("assay-cluster-ca-cert", Map.of("ca.crt", certify("kafka")));
        Path keyStore = Files.writeString(
                folder.resolve("kafka.pem"),
                Files.readString(folder.resolve("kafka.key")) + Files.readString(folder.resolve("kafka.crt")));
        servers = new LocalServers(
                new Home(folder),
                Map.of(
                        "listeners", "SASL_SSL://" + kafka,
                        "listener.security.protocol.map", "PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SASL_SSL:SASL_SSL",
                        "sasl.enabled.mechanisms", "SCRAM-SHA-512",
                        "listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config", SCRAM + ";",
                        "ssl.keystore.type", "PEM",
                        "ssl.keystore.location", keyStore.toString(),
                        "authorizer.class.name", "org.apache.kafka.metadata.authorizer.StandardAuthorizer",
                        "super.users", "User:ANONYMOUS"));
    }

    void start(Manifests manifests) throws IOException, SQLException, ExecutionException, InterruptedException {
        plain = servers.start(null, names -> {});
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", plain.kafka()))) {
            createTopics(admin, manifests);
            createUsers(admin, manifests);
        }
        securePostgres();
        secureRedis();
    }

    void stop() throws IOException {
        servers.stop();
    }

    /** For the tests' own reading. */
    Installation installation() {
        return new Installation(plain.connections(), "assay");
    }

    Map<String, String> addresses() {
        String postgres = Ports.HOST + ":" + plain.postgresPort();
        return Map.of(
                "assay-kafka-bootstrap.assay.svc:9093", kafka,
                "kafka.example.com:9093", kafka,
                "assay-db-rw:5432", postgres,
                "postgres.example.com:5432", postgres,
                "assay-redis:6379", Ports.HOST + ":" + plain.redisPort(),
                "redis.example.com:6380", Ports.HOST + ":" + redisTlsPort);
    }

    Map<String, Object> kafkaClient(String user, String password, String ca) {
        return Map.of(
                "bootstrap.servers",
                kafka,
                "security.protocol",
                "SASL_SSL",
                "sasl.mechanism",
                "SCRAM-SHA-512",
                "sasl.jaas.config",
                login(user, password),
                "ssl.truststore.type",
                "PEM",
                "ssl.truststore.certificates",
                ca);
    }

    private static String login(String user, String password) {
        return "%s username=\"%s\" password=\"%s\";".formatted(SCRAM, user, password);
    }

    private static void createTopics(Admin admin, Manifests manifests) throws ExecutionException, InterruptedException {
        List<NewTopic> topics = manifests
                .all("KafkaTopic")
                .map(topic -> new NewTopic(
                                Manifests.nameOf(topic),
                                Optional.of(topic.at("/spec/partitions").asInt()),
                                Optional.empty())
                        .configs(Kubelet.texts(topic.at("/spec/config"))))
                .toList();
        admin.createTopics(topics).all().get();
    }

    private void createUsers(Admin admin, Manifests manifests) throws ExecutionException, InterruptedException {
        List<UserScramCredentialAlteration> credentials = new ArrayList<>();
        List<AclBinding> acls = new ArrayList<>();
        for (JsonNode user : manifests.all("KafkaUser").toList()) {
            String name = Manifests.nameOf(user);
            String password = UUID.randomUUID().toString();
            secrets.put(name, Map.of("password", password, "sasl.jaas.config", login(name, password)));
            credentials.add(new UserScramCredentialUpsertion(
                    name, new ScramCredentialInfo(ScramMechanism.SCRAM_SHA_512, 4096), password));
            for (JsonNode acl : user.at("/spec/authorization/acls")) {
                boolean prefix = acl.at("/resource/patternType").asText().equals("prefix");
                ResourcePattern resource = new ResourcePattern(
                        SecurityUtils.resourceType(acl.at("/resource/type").asText()),
                        acl.at("/resource/name").asText(),
                        prefix ? PatternType.PREFIXED : PatternType.LITERAL);
                for (JsonNode operation : acl.get("operations")) {
                    acls.add(new AclBinding(
                            resource,
                            new AccessControlEntry(
                                    "User:" + name,
                                    "*",
                                    SecurityUtils.operation(operation.asText()),
                                    AclPermissionType.ALLOW)));
                }
            }
        }
        admin.alterUserScramCredentials(credentials).all().get();
        admin.createAcls(acls).all().get();
    }

    /** The services' user owns its database and is no superuser, as under CloudNativePG. */
    private void securePostgres() throws IOException, SQLException {
        String password = UUID.randomUUID().toString();
        secrets.put("assay-db-app", Map.of("username", "app", "password", password));
        secrets.put("assay-db-ca", Map.of("ca.crt", certify("server")));
        Path data = folder.resolve("postgres/data");
        for (String name : List.of("server.crt", "server.key")) {
            Path file = Files.move(folder.resolve(name), data.resolve(name));
            Files.setOwner(file, Files.getOwner(data));
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-------"));
        }
        Files.writeString(data.resolve("pg_hba.conf"), "hostssl all all 127.0.0.1/32 scram-sha-256\n");
        try (Connection connection = installation().openDatabase();
                Statement statement = connection.createStatement()) {
            statement.execute("create user app password '" + password + "'");
            statement.execute("create database assay owner app");
            statement.execute("alter system set ssl = on");
            statement.execute("select pg_reload_conf()");
        }
    }

    private void secureRedis() throws IOException {
        secrets.put("assay-redis", Map.of("password", plain.password(), "ca.crt", certify("redis")));
        String commands =
                "AUTH %s\r\nCONFIG SET tls-auth-clients no tls-cert-file %s tls-key-file %s tls-port %s\r\nQUIT\r\n"
                        .formatted(
                                plain.password(),
                                folder.resolve("redis.crt"),
                                folder.resolve("redis.key"),
                                redisTlsPort);
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), plain.redisPort())) {
            socket.getOutputStream().write(commands.getBytes(StandardCharsets.UTF_8));
            assertThat(new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                    .as("the cluster test needs a redis-server 7 with TLS on the PATH")
                    .isEqualTo("+OK\r\n".repeat(3));
        }
    }

    /** Makes NAME.key and NAME.crt for loopback, and gives the certificate. */
    private String certify(String name) throws IOException {
        Commands.output(
                "sh",
                "-c",
                "openssl req -x509 -nodes -days 2 -newkey rsa:2048 -subj /CN=$1 -addext subjectAltName=IP:$2"
                        + " -keyout \"$0/$1.key\" -out \"$0/$1.crt\"",
                folder.toString(),
                name,
                Ports.HOST);
        return Files.readString(folder.resolve(name + ".crt"));
    }
}

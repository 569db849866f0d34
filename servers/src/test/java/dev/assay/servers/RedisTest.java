package dev.assay.servers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RedisTest {
    @Test
    void keepsItsDataAcrossARestartAndWantsItsPassword(@TempDir Path folder) throws IOException {
        Redis redis = new Redis(new Daemon(new Home(folder.resolve("a \"home\"")), "redis"));
        Addresses addresses = new Addresses(0, 0, 0, Ports.free(), "secret");
        try {
            start(redis, addresses);
            assertAnswer(addresses, "AUTH secret\r\nSET mine kept\r\n", "+OK\r\n+OK");
            redis.stop();
            start(redis, addresses);

            assertAnswer(addresses, "AUTH secret\r\nGET mine\r\n", "+OK\r\n$4\r\nkept");
            assertAnswer(addresses, "GET mine\r\n", "-NOAUTH");
        } finally {
            redis.stop();
        }
    }

    private static void start(Redis redis, Addresses addresses) throws IOException {
        redis.launch(addresses);
        redis.daemon().await(() -> redis.isReady(addresses));
    }

    private static void assertAnswer(Addresses addresses, String request, String answer) {
        assertThat(Ports.ask(addresses.redisPort(), request.getBytes(StandardCharsets.UTF_8), answer.length()))
                .asString(StandardCharsets.UTF_8)
                .isEqualTo(answer);
    }
}

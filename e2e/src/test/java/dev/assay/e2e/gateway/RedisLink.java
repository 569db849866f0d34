package dev.assay.e2e.gateway;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.testkit.Installation;
import io.vertx.core.Vertx;
import io.vertx.core.net.NetClient;
import io.vertx.core.net.NetSocket;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A line to the tests' Redis that can be cut, since other tests share the server itself. */
final class RedisLink implements AutoCloseable {
    private final Vertx vertx = Vertx.vertx();
    private final Set<NetSocket> sockets = ConcurrentHashMap.newKeySet();
    private final NetClient client = vertx.createNetClient();
    private final URI redis;
    private final int port;
    private volatile boolean cut;

    RedisLink(Installation installation) {
        redis = URI.create(installation.connections().redis());
        port = vertx.createNetServer()
                .connectHandler(this::forward)
                .listen(0, "127.0.0.1")
                .toCompletionStage()
                .toCompletableFuture()
                .join()
                .actualPort();
    }

    String url() {
        return redis.toString().replace(redis.getHost() + ":" + redis.getPort(), "127.0.0.1:" + port);
    }

    void cut() {
        cut = true;
        sockets.forEach(NetSocket::close);
    }

    /** Comes back without this installation's data, as a Redis does that has lost its disk. */
    void restoreEmpty() throws IOException {
        try (Socket socket = new Socket(redis.getHost(), redis.getPort())) {
            String login = redis.getUserInfo() == null
                    ? ""
                    : "AUTH " + redis.getUserInfo().replace(':', ' ') + "\r\n";
            String commands = login + "SELECT " + redis.getPath().substring(1) + "\r\nFLUSHDB\r\nQUIT\r\n";
            socket.getOutputStream().write(commands.getBytes(StandardCharsets.UTF_8));
            assertThat(socket.getInputStream())
                    .hasContent("+OK\r\n".repeat((int) commands.lines().count()));
        }
        cut = false;
    }

    @Override
    public void close() {
        vertx.close();
    }

    private void forward(NetSocket socket) {
        sockets.add(socket.pause());
        if (cut) {
            socket.close();
            return;
        }
        client.connect(redis.getPort(), redis.getHost()).onSuccess(server -> {
            socket.pipeTo(server);
            server.pipeTo(socket);
        });
    }
}

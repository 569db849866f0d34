package dev.assay.e2e.cluster;

import dev.assay.servers.Ports;
import io.vertx.core.Vertx;
import io.vertx.core.net.NetClient;
import io.vertx.core.net.NetSocket;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** A TCP line from one loopback port to another, which can be cut, silenced and slowed until it is mended. */
public final class Link {
    private final Vertx vertx;
    private final NetClient client;
    private final Supplier<OptionalInt> target;
    private final Set<Line> lines = ConcurrentHashMap.newKeySet();
    private final int port = Ports.free();
    private volatile boolean cut;
    private volatile boolean silent;
    private volatile Duration delay = Duration.ZERO;

    public Link(Vertx vertx, int target) {
        this(vertx, () -> OptionalInt.of(target));
    }

    /** The target gives the port for each connection, which is refused if there is none. */
    Link(Vertx vertx, Supplier<OptionalInt> target) {
        this.vertx = vertx;
        this.client = vertx.createNetClient();
        this.target = target;
        vertx.createNetServer()
                .connectHandler(this::accept)
                .listen(port, Ports.HOST)
                .toCompletionStage()
                .toCompletableFuture()
                .join();
    }

    public String address() {
        return Ports.HOST + ":" + port;
    }

    /** The address or URL with this link in the place of its port. */
    public String reroute(String url) {
        return url.replaceFirst("(127\\.0\\.0\\.1|localhost):\\d+", address());
    }

    /** Closes every connection, and each new one. */
    public void cut() {
        cut = true;
        lines.forEach(line -> line.caller.close());
    }

    /** Drops all bytes and tells nobody, as when a server's machine is lost. Mending saves only new connections. */
    public void silence() {
        silent = true;
        lines.forEach(line -> line.lost = true);
    }

    /** Holds each chunk of bytes for this long, in both directions. */
    public void slow(Duration time) {
        delay = time;
    }

    public void mend() {
        cut = false;
        silent = false;
        delay = Duration.ZERO;
    }

    private void accept(NetSocket caller) {
        Line line = new Line(caller.pause().exceptionHandler(reset -> {}));
        lines.add(line);
        caller.closeHandler(closed -> lines.remove(line));
        line.lost |= silent;
        OptionalInt next = target.get();
        if (cut || next.isEmpty()) {
            caller.close();
            return;
        }
        client.connect(next.getAsInt(), Ports.HOST)
                .onFailure(refused -> caller.close())
                .onSuccess(line::join);
    }

    private final class Line {
        final NetSocket caller;
        volatile boolean lost;

        Line(NetSocket caller) {
            this.caller = caller;
        }

        /** A server always learns that its caller has left, or lost connections would fill it up. */
        void join(NetSocket server) {
            server.exceptionHandler(reset -> {}).endHandler(end -> {
                if (!lost) {
                    caller.end();
                }
            });
            caller.endHandler(end -> server.end());
            carry(server, caller);
            carry(caller, server);
        }

        private void carry(NetSocket from, NetSocket to) {
            from.handler(chunk -> {
                if (lost) {
                    return;
                }
                from.pause();
                Runnable pass = () -> to.write(chunk).onComplete(written -> from.resume());
                long millis = delay.toMillis();
                if (millis == 0) {
                    pass.run();
                } else {
                    vertx.setTimer(millis, timer -> pass.run());
                }
            });
            from.resume();
        }
    }
}

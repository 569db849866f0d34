package dev.assay.e2e.cluster;

import dev.assay.servers.Ports;
import io.vertx.core.Vertx;
import io.vertx.core.net.NetClient;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** Stands for a Kubernetes Service: each connection goes to the next ready replica. */
final class Balancer {
    final List<Replica> ready = new CopyOnWriteArrayList<>();
    final String address;

    Balancer(Vertx vertx) {
        NetClient client = vertx.createNetClient();
        AtomicInteger connections = new AtomicInteger();
        int port = Ports.free();
        address = Ports.HOST + ":" + port;
        vertx.createNetServer()
                .connectHandler(caller -> {
                    List<Replica> now = List.copyOf(ready);
                    if (now.isEmpty()) {
                        caller.close();
                        return;
                    }
                    caller.pause();
                    Replica replica = now.get(connections.getAndIncrement() % now.size());
                    client.connect(replica.process().url().getPort(), Ports.HOST)
                            .onFailure(refused -> caller.close())
                            .onSuccess(service -> {
                                caller.pipeTo(service);
                                service.pipeTo(caller);
                            });
                })
                .listen(port, Ports.HOST)
                .toCompletionStage()
                .toCompletableFuture()
                .join();
    }
}

package dev.assay.e2e.pipeline;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.assay.contracts.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** A team's endpoint for the alerts of schedules with the label {@code page: oncall}. It checks signatures by itself. */
final class WebhookReceiver {
    static final String PATH_TOKEN = "token-in-the-path";
    private static final byte[] KEY = "a key that is only used in tests".getBytes(StandardCharsets.UTF_8);
    static final String SECRET = "whsec_" + Base64.getEncoder().encodeToString(KEY);

    /** The schedules whose events it answers with a redirect. */
    final Set<String> refused = ConcurrentHashMap.newKeySet();

    private final List<Call> calls = new CopyOnWriteArrayList<>();
    private final HttpServer server;

    record Call(String path, String id, boolean signed, boolean taken, JsonNode body) {}

    WebhookReceiver() {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::receive);
        // The server's thread inherits this one's nature, and must not keep the JVM alive.
        Thread starter = new Thread(server::start);
        starter.setDaemon(true);
        starter.start();
    }

    /** Its section of a models file. */
    String section() {
        return "webhooks:\n  oncall: {url: 'http://127.0.0.1:%d/%s', secretEnv: WEBHOOK_SECRET, labels: {page: oncall}}\n"
                .formatted(server.getAddress().getPort(), PATH_TOKEN);
    }

    List<Call> calls(String schedule) {
        return calls.stream()
                .filter(call -> call.body().at("/data/schedule").asText().equals(schedule))
                .toList();
    }

    private void receive(HttpExchange exchange) throws IOException {
        String body = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
        String id = exchange.getRequestHeaders().getFirst("webhook-id");
        String signed = id + "." + exchange.getRequestHeaders().getFirst("webhook-timestamp") + "." + body;
        JsonNode json = Json.read(body, JsonNode.class);
        boolean taken = !refused.contains(json.at("/data/schedule").asText());
        calls.add(new Call(
                exchange.getRequestURI().getPath(),
                id,
                signature(signed).equals(exchange.getRequestHeaders().getFirst("webhook-signature")),
                taken,
                json));
        exchange.getResponseHeaders().set("Location", "/elsewhere");
        exchange.sendResponseHeaders(taken ? 204 : 307, -1);
        exchange.close();
    }

    private static String signature(String content) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(KEY, "HmacSHA256"));
            return "v1," + Base64.getEncoder().encodeToString(mac.doFinal(content.getBytes(StandardCharsets.UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}

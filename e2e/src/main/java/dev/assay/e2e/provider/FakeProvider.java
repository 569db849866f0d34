package dev.assay.e2e.provider;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A model provider on loopback that speaks the APIs of OpenAI, Azure OpenAI and Anthropic, for chat and embeddings.
 *
 * <pre>{@code
 * try (FakeProvider provider = FakeProvider.start()) {
 *     FakeModel gpt = provider.model("gpt").replies(FakeRequest::prompt).failsNext(Fault.SERVER_ERROR);
 *     String modelsFile = "models:\n" + provider.entry("gpt", "concurrency: 4");
 * }
 * }</pre>
 */
public final class FakeProvider implements AutoCloseable {
    private static final String HOST = "127.0.0.1";
    private static final Pattern ROUTE = Pattern.compile(
            "/v1/messages|/(?:v1|openai/v1|openai/deployments/([^/]+))/(?:chat/completions|embeddings)");

    private static final Pattern MEMORY_ROUTE = Pattern.compile("/memory/([^/]+)(/.*)");

    private final Vertx vertx = Vertx.vertx(new VertxOptions().setEventLoopPoolSize(1));
    private final Map<String, FakeModel> models = new ConcurrentHashMap<>();
    private final Map<String, FakeMemory> memories = new ConcurrentHashMap<>();
    private final String url;

    private FakeProvider(HttpServerOptions options) {
        try {
            int port = await(vertx.createHttpServer(options.setHost(HOST))
                            .requestHandler(request -> request.body().onSuccess(body -> route(request, body)))
                            .listen())
                    .actualPort();
            url = (options.isSsl() ? "https://" : "http://") + HOST + ":" + port;
        } catch (CompletionException e) {
            vertx.close();
            throw e;
        }
    }

    /** On a free port. */
    public static FakeProvider start() {
        return start(new HttpServerOptions().setPort(0));
    }

    /** For a chosen port, or TLS. */
    public static FakeProvider start(HttpServerOptions options) {
        return new FakeProvider(options);
    }

    /** The base URL for Azure and Anthropic. OpenAI's is this with {@code /v1}. */
    public String url() {
        return url;
    }

    /** The model of this name, which exists from the first time that it is asked for here. */
    public FakeModel model(String name) {
        return models.computeIfAbsent(name, FakeModel::new);
    }

    /** A line for {@code models:} that reaches this model as an OpenAI server, with settings such as "rpm: 600". */
    public String entry(String name, String... settings) {
        model(name);
        return "  %s: {provider: openai, baseUrl: '%s/v1', model: %s, %s}\n"
                .formatted(name, url, name, String.join(", ", settings));
    }

    /** The memory server or stateful agent of this name, which exists from the first time that it is asked for here. */
    public FakeMemory memory(String name, FakeMemory.Api api) {
        return memories.computeIfAbsent(name, unused -> new FakeMemory(name, api, url + "/memory/" + name));
    }

    @Override
    public void close() {
        await(vertx.close());
    }

    private void route(HttpServerRequest http, Buffer body) {
        Responder responder = new Responder(vertx, http);
        if (http.path().equals("/counts")) {
            Map<String, FakeModel.Counts> counts = new TreeMap<>();
            models.forEach((name, model) -> counts.put(name, model.counts()));
            responder.send(Fault.http(200, Json.write(counts)));
            return;
        }
        Matcher memoryRoute = MEMORY_ROUTE.matcher(http.uri());
        FakeMemory memory = memoryRoute.matches() ? memories.get(memoryRoute.group(1)) : null;
        if (memory != null) {
            JsonNode json = body.length() == 0 ? Json.MAPPER.missingNode() : Json.read(body.getBytes(), JsonNode.class);
            memory.receive(http.method().name(), new FakeRequest(memoryRoute.group(2), headers(http), json), responder);
            return;
        }
        Matcher route = ROUTE.matcher(http.path());
        if (!route.matches() || (route.group(1) != null && http.getParam("api-version") == null)) {
            responder.send(Fault.error(404, "not_found", "Nothing is at " + http.uri()));
            return;
        }
        try {
            Map<String, String> headers = headers(http);
            FakeRequest request = new FakeRequest(http.uri(), headers, Json.read(body.getBytes(), JsonNode.class));
            FakeModel model = models.get(Objects.requireNonNullElse(
                    route.group(1), request.body().path("model").asText()));
            if (model == null) {
                responder.send(Fault.NO_SUCH_MODEL);
            } else if (request.isAnthropic()
                    && !(request.body().has("max_tokens") && headers.containsKey("anthropic-version"))) {
                responder.send(Fault.BAD_REQUEST);
            } else {
                model.receive(request, responder);
            }
        } catch (RuntimeException e) {
            responder.send(Fault.error(400, "invalid_request_error", "The fake provider failed: " + e));
        }
    }

    private static Map<String, String> headers(HttpServerRequest http) {
        Map<String, String> headers = new HashMap<>();
        http.headers()
                .forEach((name, value) -> headers.merge(name.toLowerCase(Locale.ROOT), value, (a, b) -> a + ", " + b));
        return headers;
    }

    private static <T> T await(Future<T> future) {
        return future.toCompletionStage().toCompletableFuture().join();
    }
}

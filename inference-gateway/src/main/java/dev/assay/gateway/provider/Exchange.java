package dev.assay.gateway.provider;

import dev.langchain4j.exception.HttpException;
import dev.langchain4j.http.client.HttpClient;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.http.client.HttpRequest;
import dev.langchain4j.http.client.SuccessfulHttpResponse;
import dev.langchain4j.http.client.sse.ServerSentEventListener;
import dev.langchain4j.http.client.sse.ServerSentEventParser;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** LangChain4j's HTTP client for one call. It keeps the whole response, since LangChain4j drops an error's headers. */
final class Exchange implements HttpClient, HttpClientBuilder {
    /** OpenAI keeps it with the call, and a proxy can log it, so that a bill can be matched with requests. */
    private static final String REQUEST_ID = "X-Client-Request-Id";

    private final Transport transport;
    private final @Nullable String requestId;
    private final Duration timeout;
    private final Delivery delivery;
    private final Promise<Response> response = Promise.promise();

    Exchange(Transport transport, @Nullable String requestId, Duration timeout, Delivery delivery) {
        this.transport = transport;
        this.requestId = requestId;
        this.timeout = timeout;
        this.delivery = delivery;
    }

    /** The response to the call, or the reason that there was none. */
    Future<Response> responseTo(CompletableFuture<?> call) {
        Future.fromCompletionStage(call).onFailure(response::tryFail);
        return response.future();
    }

    @Override
    public CompletableFuture<SuccessfulHttpResponse> executeAsync(HttpRequest request) {
        Map<String, List<String>> headers = new HashMap<>(request.headers());
        if (requestId != null) {
            headers.put(REQUEST_ID, List.of(requestId));
        }
        return delivery.watch(transport.send("POST", request.url(), headers, request.body(), timeout))
                .andThen(response)
                .compose(received -> received.failed()
                        ? Future.<SuccessfulHttpResponse>failedFuture(
                                new HttpException(received.errorStatus(), "the call failed"))
                        : Future.succeededFuture(SuccessfulHttpResponse.builder()
                                .statusCode(received.status())
                                .body(received.body())
                                .build()))
                .toCompletionStage()
                .toCompletableFuture();
    }

    @Override
    public SuccessfulHttpResponse execute(HttpRequest request) {
        throw new UnsupportedOperationException("the gateway never blocks on a call");
    }

    @Override
    public void execute(HttpRequest request, ServerSentEventParser parser, ServerSentEventListener listener) {
        throw new UnsupportedOperationException("the gateway does not stream");
    }

    @Override
    public HttpClient build() {
        return this;
    }

    @Override
    public Duration connectTimeout() {
        return timeout;
    }

    @Override
    public HttpClientBuilder connectTimeout(Duration libraryDefault) {
        return this;
    }

    @Override
    public Duration readTimeout() {
        return timeout;
    }

    @Override
    public HttpClientBuilder readTimeout(Duration libraryDefault) {
        return this;
    }
}

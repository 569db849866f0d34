package dev.assay.gateway.provider;

import dev.langchain4j.http.client.HttpClient;
import dev.langchain4j.http.client.HttpClientBuilder;
import dev.langchain4j.http.client.HttpRequest;
import dev.langchain4j.http.client.SuccessfulHttpResponse;
import dev.langchain4j.http.client.sse.ServerSentEventListener;
import dev.langchain4j.http.client.sse.ServerSentEventParser;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An HTTP client that only takes down the request which LangChain4j would send. The gateway sends it, and reads the
 * response in {@link Readings}. The call is never completed, or LangChain4j would parse each reply for nothing.
 */
final class Capture implements HttpClient, HttpClientBuilder {
    /** Nothing is sent, so nothing can time out. */
    private static final Duration UNUSED = Duration.ofMinutes(1);

    private @Nullable HttpRequest taken;

    /** LangChain4j reaches its HTTP client before an asynchronous call returns, or else has failed the call. */
    HttpRequest of(Supplier<CompletableFuture<?>> call) {
        taken = null;
        call.get().getNow(null);
        return Objects.requireNonNull(taken, "LangChain4j made no request");
    }

    @Override
    public CompletableFuture<SuccessfulHttpResponse> executeAsync(HttpRequest request) {
        taken = request;
        return new CompletableFuture<>();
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
        return UNUSED;
    }

    @Override
    public HttpClientBuilder connectTimeout(Duration libraryDefault) {
        return this;
    }

    @Override
    public Duration readTimeout() {
        return UNUSED;
    }

    @Override
    public HttpClientBuilder readTimeout(Duration libraryDefault) {
        return this;
    }
}

package dev.assay.cli.api;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.Problem;
import dev.assay.servers.Waiting;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import org.jspecify.annotations.Nullable;

/** Requests to {@code /api/v1}. A refusal of what the user gave is thrown as {@link BadInput}. */
public final class Api {
    private static final Duration READ_LIMIT = Duration.ofSeconds(60);

    private static final int MOST_TRIES = 5;

    private static final Duration START_LIMIT = Duration.ofMinutes(2);
    private static final Duration START_PAUSE = Duration.ofMillis(500);
    private static final int MOST_STARTS = 3;

    private final Endpoint endpoint;
    private @Nullable HttpClient client;

    public Api(Endpoint endpoint) {
        this.endpoint = endpoint;
    }

    public Response get(String path) throws IOException {
        return get(path, READ_LIMIT);
    }

    public Response get(String path, Duration limit) throws IOException {
        return send(request(path).timeout(limit).build());
    }

    /** For an answer too long to hold. The caller closes it. */
    public InputStream open(String path) throws IOException {
        return exchange(
                        request(path).timeout(READ_LIMIT).build(),
                        HttpResponse.BodyHandlers.ofInputStream(),
                        body -> new String(body.readAllBytes(), StandardCharsets.UTF_8))
                .body();
    }

    /** Has no time limit, since a large import takes as long as it takes. */
    public Response post(String path, String contentType, BodyPublisher body) throws IOException {
        return send(request(path).header("Content-Type", contentType).POST(body).build());
    }

    public Response post(String path, String contentType, String body, Duration limit) throws IOException {
        return send(posting(path, contentType, body, limit).build());
    }

    /** Posts what starts a run. It has a key, so where the answer is lost it is sent again and starts no other. */
    public Response start(String path, String contentType, String body) throws IOException {
        String request = Ids.of(endpoint.settings().variable("ASSAY_URL").orElse(""), path, body);
        try (UnansweredStart start = UnansweredStart.claim(endpoint.settings().home(), request, Instant.now())) {
            for (int tries = 1; ; tries++) {
                try {
                    Response response = send(posting(path, contentType, body, START_LIMIT)
                            .header("Idempotency-Key", start.key())
                            .build());
                    start.forget();
                    return tries == 1 ? response : new Response(response.status(), response.body(), false);
                } catch (IOException | BadInput e) {
                    if (tries == 1 && !(e instanceof Unsettled unsettled && unsettled.reached())) {
                        start.forgetIfNew();
                        throw e;
                    }
                    if (tries == MOST_STARTS || !(e instanceof Unavailable)) {
                        throw new IOException(e.getMessage() + "; a run may have started, and " + start.advice(), e);
                    }
                    Waiting.pause(START_PAUSE.multipliedBy(tries));
                }
            }
        }
    }

    /** Has no time limit, for a large source's sake. */
    public Response delete(String path) throws IOException {
        return send(request(path).DELETE().build());
    }

    /** What to do about a server that is down, where the command line knows it. */
    public Optional<String> remedy() {
        return endpoint.isLocal() ? Optional.of(endpoint.remedy()) : Optional.empty();
    }

    private HttpRequest.Builder posting(String path, String contentType, String body, Duration limit)
            throws IOException {
        return request(path)
                .timeout(limit)
                .header("Content-Type", contentType)
                .POST(HttpRequest.BodyPublishers.ofString(body));
    }

    private HttpRequest.Builder request(String path) throws IOException {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(endpoint.url() + "/api/v1/" + path));
        endpoint.token().ifPresent(token -> request.header("Authorization", "Bearer " + token));
        return request;
    }

    private Response send(HttpRequest request) throws IOException {
        HttpResponse<String> response =
                exchange(request, HttpResponse.BodyHandlers.ofString(StandardCharsets.UTF_8), body -> body);
        return new Response(
                response.statusCode(),
                response.body(),
                response.headers().firstValue("Idempotent-Replayed").isPresent());
    }

    private <T> HttpResponse<T> exchange(HttpRequest request, HttpResponse.BodyHandler<T> handler, Refusal<T> refusal)
            throws IOException {
        String origin =
                request.uri().getScheme() + "://" + request.uri().getAuthority().replaceFirst(".*@", "");
        HttpResponse<T> response;
        try {
            response = sendAtPace(request, handler);
        } catch (IOException e) {
            String cause = e.getMessage() == null ? "" : " (" + e.getMessage() + ")";
            boolean connected = !(e instanceof ConnectException || e instanceof HttpConnectTimeoutException);
            throw new Unavailable("no answer from " + origin + cause + "; " + endpoint.advice(), connected);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Unsettled("interrupted", true);
        }
        int status = response.statusCode();
        if (status / 100 == 2) {
            return response;
        }
        String detail = detail(refusal.text(response.body()))
                .orElse(
                        status == 413
                                ? "the upload is larger than " + origin + " accepts"
                                : origin + " answered with HTTP status " + status);
        switch (status) {
            case 400, 404, 409, 413, 415, 422 -> throw new BadInput(detail);
            case 401 ->
                throw new IOException(
                        endpoint.token().isEmpty()
                                ? origin + " needs a token; set ASSAY_TOKEN"
                                : detail + "; check ASSAY_TOKEN");
            case 403 -> throw new IOException("not allowed: " + detail);
            case 429, 502, 503, 504 ->
                throw new Unavailable(
                        detail
                                + (endpoint.isLocal() && !detail.contains(endpoint.advice())
                                        ? "; " + endpoint.advice()
                                        : ""),
                        status != 429);
            default -> throw new Unsettled(detail, true);
        }
    }

    /** A request that came too fast has had no effect, so it can be sent again. */
    private <T> HttpResponse<T> sendAtPace(HttpRequest request, HttpResponse.BodyHandler<T> handler)
            throws IOException, InterruptedException {
        for (int tries = 1; ; tries++) {
            HttpResponse<T> response = client(request.uri()).send(request, handler);
            Optional<String> wait = response.headers().firstValue("Retry-After").filter(text -> text.matches("[1-9]"));
            if (response.statusCode() != 429 || wait.isEmpty() || tries == MOST_TRIES) {
                return response;
            }
            if (response.body() instanceof InputStream unread) {
                unread.close();
            }
            TimeUnit.SECONDS.sleep(Integer.parseInt(wait.get()));
        }
    }

    /** A proxy in front of the API may answer with a page of its own. */
    private static Optional<String> detail(String body) {
        try {
            return Optional.of(Json.read(body, Problem.class).detail());
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    /** Made on first use, and for plain HTTP without the trusted certificates, since either takes a tenth of a second. */
    private synchronized HttpClient client(URI address) throws IOException {
        if (client == null) {
            HttpClient.Builder builder =
                    HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).connectTimeout(Duration.ofSeconds(10));
            try {
                client = address.getScheme().equals("https")
                        ? builder.build()
                        : builder.sslContext(SSLContext.getInstance("TLS"))
                                .sslParameters(new SSLParameters())
                                .build();
            } catch (NoSuchAlgorithmException e) {
                throw new IOException("this Java has no TLS", e);
            }
        }
        return client;
    }

    private interface Refusal<T> {
        String text(T body) throws IOException;
    }
}

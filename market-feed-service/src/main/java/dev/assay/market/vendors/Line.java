package dev.assay.market.vendors;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.Json;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Calls one address of the operator's configuration. It follows no redirect, which would lead to another. */
public final class Line {
    /** For a whole call. */
    public static final Duration TIME_LIMIT = Duration.ofSeconds(30);

    private static final int LARGEST_REPLY = 20 << 20;
    private static final int LONGEST_QUOTED = 300;
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final String url;
    private final Supplier<String> key;

    /** @param key read at each call, so that a mended key file counts; empty if it is not there */
    Line(String url, Supplier<String> key) {
        this.url = url;
        this.key = key;
    }

    public static String text(String url) throws VendorFailure {
        return new String(new Line(url, () -> "").get(Map.of()).body(), StandardCharsets.UTF_8).strip();
    }

    String key() throws VendorFailure {
        String value = key.get();
        if (value.isEmpty()) {
            throw new VendorFailure(VendorFailure.Kind.OTHER, "its key is not set; see apiKeyEnv or apiKeyFile");
        }
        return value;
    }

    HttpResponse<byte[]> get(Map<String, String> parameters) throws VendorFailure {
        String query = new TreeMap<>(parameters)
                .entrySet().stream()
                        .map(each -> each.getKey() + "=" + URLEncoder.encode(each.getValue(), StandardCharsets.UTF_8))
                        .collect(Collectors.joining("&"));
        return send(HttpRequest.newBuilder(
                URI.create(query.isEmpty() ? url : url + (url.contains("?") ? "&" : "?") + query)));
    }

    HttpResponse<byte[]> post(JsonNode body) throws VendorFailure {
        return send(HttpRequest.newBuilder(URI.create(url))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(Json.write(body))));
    }

    JsonNode json(HttpResponse<byte[]> reply) throws VendorFailure {
        try {
            return Json.read(reply.body(), JsonNode.class);
        } catch (IllegalArgumentException notJson) {
            throw failure(VendorFailure.Kind.OTHER, "the reply is not JSON");
        }
    }

    /** Vendors repeat the key in their complaints. */
    VendorFailure failure(VendorFailure.Kind kind, String words) {
        String secret = key.get();
        String safe = words.replace(url, "[url]");
        if (!secret.isEmpty()) {
            safe = safe.replaceAll(
                    Pattern.quote(secret) + "|" + Pattern.quote(URLEncoder.encode(secret, StandardCharsets.UTF_8)),
                    "[key]");
        }
        return new VendorFailure(kind, Replies.cut(safe, LONGEST_QUOTED));
    }

    private HttpResponse<byte[]> send(HttpRequest.Builder request) throws VendorFailure {
        AtomicLong size = new AtomicLong();
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        CompletableFuture<HttpResponse<byte[]>> call = HTTP.sendAsync(
                request.header("User-Agent", "Assay").build(),
                info -> HttpResponse.BodySubscribers.mapping(
                        HttpResponse.BodySubscribers.ofByteArrayConsumer(
                                part -> part.filter(bytes -> size.addAndGet(bytes.length) <= LARGEST_REPLY)
                                        .ifPresent(body::writeBytes)),
                        ended -> body.toByteArray()));
        HttpResponse<byte[]> reply;
        try {
            reply = call.get(TIME_LIMIT.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure(VendorFailure.Kind.OTHER, "the call was interrupted");
        } catch (ExecutionException | TimeoutException e) {
            throw failure(
                    VendorFailure.Kind.OTHER,
                    "no answer ("
                            + Objects.requireNonNullElse(e.getCause(), e)
                                    .getClass()
                                    .getSimpleName() + ")");
        } finally {
            call.cancel(true);
        }
        int status = reply.statusCode();
        if (status != 200) {
            throw failure(
                    status == 429 ? VendorFailure.Kind.RATE_LIMIT : VendorFailure.Kind.OTHER,
                    "HTTP status " + status + (status / 100 == 3 ? "; set url to where it redirects" : ""));
        }
        if (size.get() > LARGEST_REPLY) {
            throw failure(VendorFailure.Kind.OTHER, "the reply is over " + (LARGEST_REPLY >> 20) + " MiB");
        }
        return reply;
    }
}

package dev.assay.platform.http;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Json;
import dev.assay.contracts.Page;
import dev.assay.contracts.Problem;
import dev.assay.contracts.Urls;
import dev.assay.platform.telemetry.Causes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.eclipse.microprofile.config.Config;

/** Reads from another service's API. Calls block. */
@Singleton
class ServiceClient {
    private static final Duration TIMEOUT = Duration.ofSeconds(60);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .connectTimeout(Duration.ofSeconds(5))
            .build();
    private final Config config;
    private final ServiceToken token;

    ServiceClient(Config config, ServiceToken token) {
        this.token = token;
        this.config = config;
    }

    /** What the service refuses or does not have is {@link BadInput}, in the service's words. */
    <T> T get(String service, String path, TypeReference<T> type) {
        return fetch(service, "/api/v1/" + path, type);
    }

    String url(String service) {
        return config.getValue("assay.urls." + service, String.class);
    }

    <T> T fetch(String service, String wholePath, TypeReference<T> type) {
        URI uri = URI.create(url(service) + wholePath);
        try {
            HttpResponse<String> response = send(HttpRequest.newBuilder(uri)
                    .header("Authorization", token.authorization())
                    .build());
            int status = response.statusCode();
            if (status == 200) {
                return Json.read(response.body(), type);
            }
            boolean explained =
                    response.headers().firstValue("content-type").orElse("").startsWith(Problem.MEDIA_TYPE);
            if (explained && (status == 400 || status == 404)) {
                throw new BadInput(Json.read(response.body(), Problem.class).detail());
            }
            throw new IOException(
                    status == 401
                            ? "status 401; give all services the same ASSAY_AUTH_SERVICE_TOKEN"
                            : "status " + status);
        } catch (IOException e) {
            throw new UncheckedIOException("the " + service + " service did not answer: " + Causes.plain(e), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted while reading from the " + service + " service", e);
        }
    }

    /** The client's own time limit ends with the headers, so a connection that is lost after them would hang. */
    private HttpResponse<String> send(HttpRequest request) throws IOException, InterruptedException {
        Future<HttpResponse<String>> answer = http.sendAsync(request, HttpResponse.BodyHandlers.ofString());
        try {
            return answer.get(TIMEOUT.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        } catch (TimeoutException e) {
            throw new IOException("no whole answer within " + TIMEOUT.toSeconds() + " s", e);
        } finally {
            answer.cancel(true);
        }
    }

    /** Every page of a listing, whose path already has a query. */
    <T> List<T> pages(String service, String path, TypeReference<Page<T>> type) {
        List<T> all = new ArrayList<>();
        String after = null;
        do {
            Page<T> page = get(service, path + Urls.parameter("after", after), type);
            all.addAll(page.items());
            after = page.next();
        } while (after != null);
        return all;
    }
}

package dev.assay.e2e.sources;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.contracts.Json;
import dev.assay.contracts.Page;
import dev.assay.contracts.Problem;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.e2e.pipeline.Stack;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** The routes of sources, on the stack that tests share. Each test uses names of its own. */
final class SourcesApi {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    record Upload(String part, String name, ByteBuffer content) {
        byte[] bytes() {
            byte[] bytes = new byte[content.remaining()];
            content.duplicate().get(bytes);
            return bytes;
        }

        Upload as(String otherPart) {
            return new Upload(otherPart, name, content);
        }
    }

    record Response(int status, String body) {
        SourceInfo info(int expectedStatus) {
            assertThat(status).as(body).isEqualTo(expectedStatus);
            return Json.read(body, SourceInfo.class);
        }

        String problem(int expectedStatus) {
            assertThat(status).as(body).isEqualTo(expectedStatus);
            return Json.read(body, Problem.class).detail();
        }

        <T> T read(TypeReference<T> type) {
            assertThat(status).as(body).isEqualTo(200);
            return Json.read(body, type);
        }
    }

    private SourcesApi() {}

    static Upload file(String name, String text) {
        return new Upload("file", name, ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8)));
    }

    static Upload file(Path path) throws IOException {
        return new Upload("file", path.getFileName().toString(), ByteBuffer.wrap(Files.readAllBytes(path)));
    }

    static Response post(String path, Upload... uploads) {
        return startPost(path, uploads).join();
    }

    static CompletableFuture<Response> startPost(String path, Upload... uploads) {
        String boundary = UUID.randomUUID().toString();
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        Consumer<String> text = each -> body.writeBytes(each.getBytes(StandardCharsets.UTF_8));
        for (Upload upload : uploads) {
            text.accept("--%s\r\nContent-Disposition: form-data; name=\"%s\"; filename=\"%s\"\r\n\r\n"
                    .formatted(boundary, upload.part(), upload.name()));
            body.writeBytes(upload.bytes());
            text.accept("\r\n");
        }
        text.accept("--" + boundary + "--\r\n");
        return send(
                path,
                HttpRequest.newBuilder()
                        .header("Content-Type", "multipart/form-data; boundary=" + boundary)
                        .POST(HttpRequest.BodyPublishers.ofByteArray(body.toByteArray())));
    }

    static Response get(String path) {
        return send(path, HttpRequest.newBuilder()).join();
    }

    /** Follows {@code next} to the last page. The path must have a query. */
    static <T> List<T> all(String path, TypeReference<Page<T>> type) {
        Page<T> page = get(path).read(type);
        List<T> items = new ArrayList<>(page.items());
        while (page.next() != null) {
            page = get(path + "&after=" + URLEncoder.encode(page.next(), StandardCharsets.UTF_8))
                    .read(type);
            items.addAll(page.items());
        }
        return items;
    }

    /** Rows that belong to no version, which the API would never show. */
    static long orphans(String schema, String table) throws SQLException {
        try (Connection database = Stack.shared().installation.openDatabase();
                Statement statement = database.createStatement();
                ResultSet count = statement.executeQuery(
                        "select count(*) from %1$s.%2$s where source not in (select id from %1$s.source_versions)"
                                .formatted(schema, table))) {
            count.next();
            return count.getLong(1);
        }
    }

    private static CompletableFuture<Response> send(String path, HttpRequest.Builder request) {
        return HTTP.sendAsync(
                        request.uri(Stack.shared().process.url().resolve("/api/v1/" + path))
                                .timeout(Duration.ofMinutes(2))
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                .thenApply(response -> new Response(response.statusCode(), response.body()));
    }
}

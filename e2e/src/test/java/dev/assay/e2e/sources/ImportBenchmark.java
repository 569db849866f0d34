package dev.assay.e2e.sources;

import dev.assay.calendars.Interval;
import dev.assay.calendars.Market;
import dev.assay.calendars.Slot;
import dev.assay.calendars.Timetable;
import dev.assay.contracts.Json;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.testkit.ServiceProcess;
import dev.assay.testkit.TestServers;
import java.io.BufferedWriter;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/** Imports a million bars into services with a small heap: {@code e2e/bench/import [BARS]}. */
public final class ImportBenchmark {
    private static final int DAYS = 2_000;
    private static final String HEAP = "256m";

    private ImportBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        int bars = arguments.length == 0 ? 1_000_000 : Integer.parseInt(arguments[0]);
        Map<String, String> environment = TestServers.shared().newInstallation().environment();
        // Unlike JAVA_TOOL_OPTIONS, this overrides the flags with which tests start a service.
        environment.put("_JAVA_OPTIONS", "-Xmx" + HEAP + " -XX:TieredStopAtLevel=4 -XX:+ExitOnOutOfMemoryError");
        try (ServiceProcess services = ServiceProcess.start("local", environment)) {
            for (Interval interval : Interval.values()) {
                Path form = form(interval, bars);
                long start = System.nanoTime();
                HttpResponse<String> response = HttpClient.newHttpClient()
                        .sendAsync(
                                HttpRequest.newBuilder(services.url().resolve("/api/v1/prices/" + interval.word()))
                                        .version(HttpClient.Version.HTTP_1_1)
                                        .header("Content-Type", "multipart/form-data; boundary=EDGE")
                                        .POST(HttpRequest.BodyPublishers.ofFile(form))
                                        .build(),
                                HttpResponse.BodyHandlers.ofString())
                        .join();
                double seconds = (System.nanoTime() - start) / 1e9;
                if (response.statusCode() != 201) {
                    throw new IllegalStateException(response.body());
                }
                System.out.printf(
                        Locale.ROOT,
                        "%s (%d MB): %.1f s, with a heap of %s, at load %.1f%n",
                        Json.read(response.body(), SourceInfo.class).summary(),
                        Files.size(form) / 1_000_000,
                        seconds,
                        HEAP,
                        ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
                Files.delete(form);
            }
        }
        System.exit(0);
    }

    /** In order of time and then symbol, which is the worse order for the index. */
    private static Path form(Interval interval, int bars) throws IOException {
        Timetable timetable = new Timetable(Market.US, interval);
        List<Slot> slots = Stream.iterate(LocalDate.of(2015, 1, 2), day -> day.plusDays(1))
                .flatMap(day -> timetable.on(day).stream())
                .limit(DAYS)
                .toList();
        int symbols = (bars + DAYS - 1) / DAYS;
        Random random = new Random(1);
        Path form = Files.createTempFile("bars", ".form");
        try (BufferedWriter out = Files.newBufferedWriter(form)) {
            out.write(
                    "--EDGE\r\nContent-Disposition: form-data; name=\"file\"; filename=\"bars.csv\"\r\n\r\nsymbol,time,open,high,low,close,volume\n");
            for (int row = 0; row < bars; row++) {
                Slot slot = slots.get(row / symbols);
                int low = 1_000 + random.nextInt(50_000);
                out.write("S" + row % symbols + "," + (interval == Interval.DAILY ? slot.date() : slot.start()));
                for (int cents : new int[] {low + 20, low + 90, low, low + 55}) {
                    out.write("," + BigDecimal.valueOf(cents, 2));
                }
                out.write("," + random.nextInt(10_000_000) + "\n");
            }
            out.write("\r\n--EDGE--\r\n");
        }
        return form;
    }
}

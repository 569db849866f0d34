package dev.assay.e2e.speed;

import dev.assay.contracts.Json;
import dev.assay.e2e.provider.FakeRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A file of synthetic questions. The fake provider gets three in four right, which shows that a tool did the work. */
record Questions(Path file, int count) {
    private static final Pattern NUMBER = Pattern.compile("Account (\\d+)");

    static Questions write(Path folder, int count) throws IOException {
        Path file = folder.resolve("questions-" + count + ".jsonl");
        Files.write(
                file,
                IntStream.range(0, count)
                        .mapToObj(number -> Json.write(Map.of(
                                "id", "q" + number,
                                "input",
                                        "Account " + number
                                                + " holds as many euros as its number says. It pays no interest and no fees,"
                                                + " and nothing is paid in or out. What is its balance after a year? Give the number alone.",
                                "target", Integer.toString(number))))
                        .toList());
        return new Questions(file, count);
    }

    static int number(FakeRequest request) {
        Matcher found = NUMBER.matcher(request.prompt());
        return found.find() ? Integer.parseInt(found.group(1)) : -1;
    }

    static String reply(FakeRequest request) {
        int number = number(request);
        return number % 4 == 3 ? "unknown" : Integer.toString(number);
    }

    void check(String tool, double accuracy) {
        double truth = (count - Math.floorDiv(count, 4)) / (double) count;
        if (Math.abs(accuracy - truth) > 1e-3) {
            throw new IllegalStateException(tool + " found an accuracy of " + accuracy + ", and it is " + truth);
        }
    }
}

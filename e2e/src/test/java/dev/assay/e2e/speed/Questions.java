package dev.assay.e2e.speed;

import dev.assay.contracts.Json;
import dev.assay.e2e.provider.FakeRequest;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file of synthetic questions. The fake provider gets three in four right, which shows that a tool did the work. */
record Questions(Path file, int count) {
    private static final Pattern NUMBER = Pattern.compile("Account (\\d+)");

    private static final String QUESTION =
            "Account %d holds as many euros as its number says. It pays no interest and no"
                    + " fees, and nothing is paid in or out. What is its balance after a year? Give the number alone.";
    private static final AtomicInteger SETS = new AtomicInteger();

    /** No earlier set has the same prompts. */
    static Questions fresh(Path folder, int count) throws IOException {
        return fresh(folder, count, 0);
    }

    /** Each is padded with random words, which compress less than prose does. */
    static Questions fresh(Path folder, int count, int leastBytes) throws IOException {
        int set = SETS.incrementAndGet();
        Random random = new Random(set);
        Path file = folder.resolve("questions-" + set + ".jsonl");
        try (Writer out = Files.newBufferedWriter(file)) {
            for (int number = 0; number < count; number++) {
                StringBuilder input = new StringBuilder("Set " + set + ". " + QUESTION.formatted(number));
                while (input.length() < leastBytes) {
                    input.append(' ').append(Integer.toString(random.nextInt(1 << 24), Character.MAX_RADIX));
                }
                out.write(Json.write(Map.of("id", "q" + number, "input", input, "target", Integer.toString(number)))
                        + "\n");
            }
        }
        return new Questions(file, count);
    }

    static int number(FakeRequest request) {
        Matcher found = NUMBER.matcher(request.prompt());
        return found.find() ? Integer.parseInt(found.group(1)) : -1;
    }

    static String reply(FakeRequest request) {
        return reply(number(request));
    }

    static String reply(int number) {
        return number % 4 == 3 ? "unknown" : Integer.toString(number);
    }

    void check(String tool, double accuracy) {
        double truth = (count - Math.floorDiv(count, 4)) / (double) count;
        if (Math.abs(accuracy - truth) > 1e-3) {
            throw new IllegalStateException(tool + " found an accuracy of " + accuracy + ", and it is " + truth);
        }
    }
}

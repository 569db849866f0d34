package dev.assay.e2e.scoring;

import dev.assay.contracts.Json;
import dev.assay.suites.scorers.Choices;
import dev.assay.suites.scorers.Extractor;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Whether reading a reply takes linear time. Each reply repeats one or two awkward pieces after an opening. Eight times
 * the length should take about 8 times the CPU time; quadratic work would take 64 times.
 */
public final class ExtractorBenchmark {
    private static final List<String> PIECES = List.of(
            "{|}|[|]|[{|(|\"|'|\\|:|,|.|-| |\n|=|1|1,|A|A,|a |万|²|and |- 1\n|answer:|\"a\":\"|{\"a\":1},|\\boxed{|answer_boxed{|<think>|1 |1. |2018 |$1 or |1,000 |so 1\n|=1\n|1亿|(A) |A、|A正确。|A. a\n|【答案】|\\text{|[THINK]|\t"
                    .split("\\|", -1));
    private static final List<List<String>> FRAMES = List.of(
            List.of("", ""),
            List.of("{\"answer\": [", "]}"),
            List.of("{\"answer\": {\"k\": ", "}}"),
            List.of("Answer: ", ""));
    private static final int SHORT = 2_000;
    private static final int FACTOR = 8;
    private static final double MOST_RATIO = 24;

    private ExtractorBenchmark() {}

    public static void main(String[] args) {
        List<String> units = new ArrayList<>(PIECES);
        Random random = new Random(1);
        for (int pairs = args.length == 0 ? 200 : Integer.parseInt(args[0]); pairs > 0; pairs--) {
            units.add(PIECES.get(random.nextInt(PIECES.size())) + PIECES.get(random.nextInt(PIECES.size())));
        }
        PIECES.forEach(piece -> nanos(piece, FRAMES.get(0), SHORT));
        double worst = 0;
        for (String unit : units) {
            for (List<String> frame : FRAMES) {
                // A collection or a compilation can spoil one measurement, and can't spoil three.
                double ratio = Double.POSITIVE_INFINITY;
                for (int attempt = 0; attempt < 3 && ratio > 1.5 * FACTOR; attempt++) {
                    ratio = Math.min(ratio, (double) nanos(unit, frame, FACTOR * SHORT) / nanos(unit, frame, SHORT));
                }
                if (ratio > worst) {
                    worst = ratio;
                    System.out.printf("%5.1f times, for %s in %s%n", ratio, Json.write(unit), Json.write(frame));
                }
            }
        }
        System.out.printf(
                "%d replies; at worst %.1f times the CPU time for %d times the length%n",
                units.size() * FRAMES.size(), worst, FACTOR);
        System.exit(worst > MOST_RATIO ? 1 : 0);
    }

    private static long nanos(String unit, List<String> frame, int length) {
        String reply = frame.get(0) + unit.repeat(length / unit.length()) + frame.get(1);
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long start = threads.getCurrentThreadCpuTime();
        Extractor extractor = Extractor.of(reply);
        extractor.number();
        extractor.ids();
        extractor.choice(Choices.ANY_LETTER);
        extractor.choices();
        extractor.prediction();
        extractor.boxFirst().letters(List.of("A", "B"));
        extractor.names(List.of("a"));
        extractor.members();
        extractor.objects();
        return threads.getCurrentThreadCpuTime() - start;
    }
}

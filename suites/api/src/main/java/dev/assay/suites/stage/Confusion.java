package dev.assay.suites.stage;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Labels of a few classes, counted by what they were and what was predicted. A trial has a score for each cell that it
 * adds to, and one trial may hold several labels.
 */
public record Confusion(String name, List<String> classes) {
    /** Predicted for a label that got no class. It is a miss of the actual class, and a false alarm of none. */
    public static final String NONE = "none";

    public String cell(String actual, String predicted) {
        return name + "_" + actual + "_as_" + predicted;
    }

    public List<String> predictions() {
        return Stream.concat(classes.stream(), Stream.of(NONE)).toList();
    }

    /** Adds one trial's labels to its scores. Each entry is an actual class and the predicted one. */
    public void count(List<Map.Entry<String, String>> labels, Map<String, Double> scores) {
        if (!labels.isEmpty()) {
            labels.forEach(label -> scores.merge(cell(label.getKey(), label.getValue()), 1.0, Double::sum));
            long right = labels.stream()
                    .filter(label -> label.getKey().equals(label.getValue()))
                    .count();
            scores.put(counted(), (double) right / labels.size());
        }
    }

    public String counted() {
        return name + "_accuracy";
    }

    public Pooled accuracy() {
        return pooled(
                counted(),
                counts -> IntStream.range(0, classes.size())
                                .mapToDouble(each -> at(counts, each, each))
                                .sum()
                        / Arrays.stream(counts).sum());
    }

    /** Over all the classes. One that never occurs and is never predicted has an F1 of 0. */
    public Pooled macroF1() {
        return pooled(name + "_macro_f1", counts -> {
            double sum = 0;
            for (int each = 0; each < classes.size(); each++) {
                double actualAndPredicted = at(counts, each, classes.size());
                for (int other = 0; other < classes.size(); other++) {
                    actualAndPredicted += at(counts, each, other) + at(counts, other, each);
                }
                sum += actualAndPredicted > 0 ? 2 * at(counts, each, each) / actualAndPredicted : 0;
            }
            return sum / classes.size();
        });
    }

    public Pooled recall(String of) {
        return share(
                of + "_recall",
                of,
                predictions().stream().map(predicted -> cell(of, predicted)).toList());
    }

    public Pooled precision(String of) {
        return share(
                of + "_precision",
                of,
                classes.stream().map(actual -> cell(actual, of)).toList());
    }

    /** The share of the right ones among these cells. */
    private Pooled share(String metric, String of, List<String> cells) {
        int right = cells.indexOf(cell(of, of));
        return new Pooled(
                metric,
                counted(),
                cells,
                counts -> Arrays.stream(counts).sum() > 0
                        ? OptionalDouble.of(
                                counts[right] / Arrays.stream(counts).sum())
                        : OptionalDouble.empty(),
                counts -> {
                    double all = Arrays.stream(counts).sum();
                    return Arrays.stream(counts)
                            .map(unused -> all > 0 ? 1 / all : 0)
                            .toArray();
                });
    }

    private Pooled pooled(String metric, ToDoubleFunction<double[]> value) {
        return new Pooled(
                metric,
                counted(),
                classes.stream()
                        .flatMap(actual -> predictions().stream().map(predicted -> cell(actual, predicted)))
                        .toList(),
                counts -> Arrays.stream(counts).sum() > 0
                        ? OptionalDouble.of(value.applyAsDouble(counts))
                        : OptionalDouble.empty(),
                counts -> weights(counts, value));
    }

    /** A label weighs as much as the most that another prediction for one of its class would change. */
    private double[] weights(double[] counts, ToDoubleFunction<double[]> value) {
        int width = classes.size() + 1;
        double now = value.applyAsDouble(counts);
        double[] weights = new double[counts.length];
        for (int row = 0; row < counts.length; row += width) {
            double most = 0;
            for (int from = row; from < row + width; from++) {
                // A mean over repeats may leave less than one label in a cell.
                double labels = Math.min(1, counts[from]);
                for (int to = row; labels > 0 && to < row + width; to++) {
                    double[] moved = counts.clone();
                    moved[from] -= labels;
                    moved[to] += labels;
                    most = Math.max(most, Math.abs(value.applyAsDouble(moved) - now) / labels);
                }
            }
            Arrays.fill(weights, row, row + width, most);
        }
        return weights;
    }

    private double at(double[] counts, int actual, int predicted) {
        return counts[actual * (classes.size() + 1) + predicted];
    }
}

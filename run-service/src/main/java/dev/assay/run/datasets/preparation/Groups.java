package dev.assay.run.datasets.preparation;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.source.DatasetRow;
import dev.assay.platform.source.Content;
import dev.assay.suites.memory.Terms;
import dev.assay.suites.stage.ScoringStage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hipparchus.clustering.CentroidCluster;
import org.hipparchus.clustering.Cluster;
import org.hipparchus.clustering.Clusterable;
import org.hipparchus.clustering.DoublePoint;
import org.hipparchus.clustering.KMeansPlusPlusClusterer;
import org.hipparchus.clustering.MultiKMeansPlusPlusClusterer;
import org.hipparchus.clustering.distance.EuclideanDistance;
import org.hipparchus.clustering.evaluation.ClusterEvaluator;
import org.hipparchus.random.Well19937c;
import org.hipparchus.util.MathArrays;

/** Groups questions by their words: seeded k-means on the TF-IDF vectors of a sample. A group is named for its heaviest terms. */
final class Groups implements Step {
    /** One more value is taken by the questions that have no known term. */
    static final int MOST = ScoringStage.MOST_SLICES_OF_A_TAG - 1;

    private static final int SAMPLE = 2000;
    private static final int VOCABULARY = 500;
    private static final int MOST_TERMS_OF_A_QUESTION = 300;
    private static final Set<String> COMMON = Set.of(
            ("an and are as at be by can could do does for from has have how i if in is it me much my of on or please should tell that the "
                            + "there this to was we what what's when which who why will with would you your 请问 什么 多少 怎么 如何 是否 可以 一下 是多 是什 我的")
                    .split(" "));

    private final Columns columns;
    private final int count;
    private final Map<String, Integer> places = new LinkedHashMap<>();
    private final List<Double> weights = new ArrayList<>();
    private final Map<String, double[]> centres = new LinkedHashMap<>();

    Groups(Columns columns, int count) {
        this.columns = columns;
        this.count = count;
    }

    @Override
    public void survey(Consumer<Consumer<Row>> rows) {
        List<List<String>> sample = sample(rows);
        Map<String, Long> frequencies = sample.stream()
                .flatMap(List::stream)
                .collect(Collectors.groupingBy(term -> term, TreeMap::new, Collectors.counting()));
        frequencies.entrySet().stream()
                .filter(term -> term.getValue() > 1 && term.getValue() < sample.size())
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .limit(VOCABULARY)
                .forEach(term -> {
                    places.put(term.getKey(), places.size());
                    weights.add(StrictMath.log((double) sample.size() / term.getValue()));
                });
        List<DoublePoint> points = sample.stream()
                .filter(this::isKnown)
                .map(terms -> new DoublePoint(vector(terms)))
                .toList();
        long kinds = points.stream().distinct().count();
        if (kinds < count) {
            throw new BadInput("the questions share too few words to make " + count + " groups; they allow " + kinds);
        }
        KMeansPlusPlusClusterer<DoublePoint> means =
                new KMeansPlusPlusClusterer<>(count, 20, new EuclideanDistance(), new Well19937c(1));
        List<CentroidCluster<DoublePoint>> found = new MultiKMeansPlusPlusClusterer<>(
                        means, Math.max(2, 100 / count), new SquaredDistances())
                .cluster(points);
        found.stream()
                .filter(group -> !group.getPoints().isEmpty())
                .sorted(Comparator.comparingInt(group -> -group.getPoints().size()))
                .map(group -> group.getCenter().getPoint())
                .forEach(centre -> centres.put(name(centre), centre));
    }

    @Override
    public boolean prepare(Row row) {
        List<String> terms = terms(row);
        double[] vector = vector(terms);
        String group = !isKnown(terms)
                ? "other"
                : centres.entrySet().stream()
                        .min(Comparator.comparingDouble(centre -> MathArrays.distance(centre.getValue(), vector)))
                        .orElseThrow()
                        .getKey();
        row.add(DatasetRow.GROUP, TextNode.valueOf(group));
        return true;
    }

    @Override
    public String summary() {
        return "made " + Content.count(centres.size(), "group");
    }

    /** A reservoir, so that each row is as likely to be in it. */
    private List<List<String>> sample(Consumer<Consumer<Row>> rows) {
        Map<Integer, List<String>> sample = new HashMap<>();
        Random random = new Random(1);
        int[] seen = {0};
        rows.accept(row -> {
            int place = seen[0] < SAMPLE ? seen[0] : random.nextInt(seen[0] + 1);
            seen[0]++;
            if (place < SAMPLE) {
                sample.put(place, terms(row));
            }
        });
        return List.copyOf(new TreeMap<>(sample).values());
    }

    private List<String> terms(Row row) {
        return Terms.of(Masking.PLACEHOLDER.matcher(columns.wordsOf(row)).replaceAll(" ")).stream()
                .filter(term -> term.length() > 1
                        && term.length() <= 25
                        && !Character.isDigit(term.charAt(0))
                        && !COMMON.contains(term))
                .distinct()
                .limit(MOST_TERMS_OF_A_QUESTION)
                .toList();
    }

    private boolean isKnown(List<String> terms) {
        return terms.stream().anyMatch(places::containsKey);
    }

    private double[] vector(List<String> terms) {
        double[] vector = new double[places.size()];
        terms.stream()
                .filter(places::containsKey)
                .map(places::get)
                .forEach(place -> vector[place] = weights.get(place));
        return isKnown(terms) ? MathArrays.scale(1 / MathArrays.safeNorm(vector), vector) : vector;
    }

    private String name(double[] centre) {
        List<String> terms = List.copyOf(places.keySet());
        return IntStream.range(0, centre.length)
                .filter(place -> centre[place] > 0)
                .boxed()
                .sorted(Comparator.comparingDouble(place -> -centre[place]))
                .limit(3)
                .map(terms::get)
                .collect(Collectors.joining(" ", (centres.size() + 1) + " ", ""));
    }

    /** What k-means minimises. The library's own measure favours one huge group beside tiny ones. */
    private static final class SquaredDistances extends ClusterEvaluator<DoublePoint> {
        @Override
        public double score(List<? extends Cluster<DoublePoint>> groups) {
            double sum = 0;
            for (Cluster<DoublePoint> group : groups) {
                Clusterable centre = centroidOf(group);
                for (DoublePoint point : group.getPoints()) {
                    sum += Math.pow(distance(point, centre), 2);
                }
            }
            return sum;
        }
    }
}

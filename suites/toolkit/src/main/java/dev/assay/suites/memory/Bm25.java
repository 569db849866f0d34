package dev.assay.suites.memory;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** BM25 with k1 = 1.2 and b = 0.75, as Lucene scores it. Lucene itself fits native images poorly. */
final class Bm25 {
    private static final double K1 = 1.2;
    private static final double B = 0.75;

    /** Lucene keeps a length in one byte: exactly up to here, and above it to four significant bits. */
    private static final int EXACT_LENGTHS = 24;

    private static final int SIGNIFICANT_BITS = 4;

    private record Document(Map<String, Integer> counts, int length) {}

    /** The histories of a cluster overlap, so each text is split once. */
    private final Map<String, Document> documents = new HashMap<>();

    /** The indexes of the best texts, best first. A text that shares no term with the query is never among them. */
    List<Integer> search(List<String> texts, String query, int most) {
        double[] scores = scores(texts, query);
        return Passages.best(scores, most).stream()
                .filter(index -> scores[index] > 0)
                .toList();
    }

    double[] scores(List<String> texts, String query) {
        List<Document> indexed = texts.stream()
                .map(text -> documents.computeIfAbsent(text, Bm25::index))
                .toList();
        long count = indexed.stream().filter(document -> document.length() > 0).count();
        double meanLength = indexed.stream().mapToDouble(Document::length).sum() / (double) count;
        double[] scores = new double[texts.size()];
        for (String term : Terms.of(query)) {
            double holders = (double) indexed.stream()
                    .filter(document -> document.counts().containsKey(term))
                    .count();
            double idf = StrictMath.log(1 + ((double) count - holders + 0.5) / (holders + 0.5));
            for (int place = 0; place < scores.length; place++) {
                Document document = indexed.get(place);
                int frequency = document.counts().getOrDefault(term, 0);
                if (frequency > 0) {
                    scores[place] +=
                            idf * frequency / (frequency + K1 * (1 - B + B * rounded(document.length()) / meanLength));
                }
            }
        }
        return scores;
    }

    private static Document index(String text) {
        List<String> terms = Terms.of(text);
        Map<String, Integer> counts = new HashMap<>();
        terms.forEach(term -> counts.merge(term, 1, Integer::sum));
        return new Document(counts, terms.size());
    }

    private static int rounded(int length) {
        int above = Math.max(0, length - EXACT_LENGTHS);
        int dropped = Math.max(0, Integer.SIZE - Integer.numberOfLeadingZeros(above) - SIGNIFICANT_BITS);
        return length - above + ((above >> dropped) << dropped);
    }
}

package dev.assay.suites.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.cjk.CJKAnalyzer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;

class Bm25Test {
    private static final Analyzer ANALYZER = new CJKAnalyzer(CharArraySet.EMPTY_SET);
    private static final List<String> WORDS = List.of(
            "I",
            "sold",
            "Sold",
            "bonds",
            "fund",
            "don't",
            "it’s",
            "12,500",
            "3.5%",
            "¥80,000.",
            "A-shares",
            "U.S.",
            "[2024-03-05]",
            "Client:",
            "risk?",
            "(again)",
            "5G",
            "café",
            "—",
            "我",
            "卖了",
            "股票基金",
            "买入3万元",
            "风险，",
            "客户：",
            "ETF",
            "１２",
            "新能源。",
            "\n");

    @Property(tries = 60, seed = "4")
    void ranksAndScoresAsLuceneDoes(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<String> texts = Stream.generate(() -> text(random, random.nextInt(200)))
                .limit(1 + random.nextInt(40))
                .toList();
        String query = text(random, 1 + random.nextInt(8));

        ScoreDoc[] expected = lucene(texts, query);
        double[] scores = new Bm25().scores(texts, query);
        List<Integer> ranked = new Bm25().search(texts, query, 10);

        assertThat(ranked).hasSameSizeAs(expected);
        for (int rank = 0; rank < expected.length; rank++) {
            // Lucene scores in single precision, so two texts may swap only if they are that close.
            assertThat(scores[expected[rank].doc]).isCloseTo(expected[rank].score, within(1e-5));
            assertThat(scores[ranked.get(rank)]).isCloseTo(expected[rank].score, within(1e-5));
        }
    }

    @Property(tries = 300, seed = "5")
    void splitsTextAsLuceneDoes(@ForAll long seed) throws IOException {
        String text = text(new Random(seed), 12);

        assertThat(Terms.of(text)).as(text).isEqualTo(terms(text));
    }

    private static String text(Random random, int words) {
        return Stream.generate(() -> WORDS.get(random.nextInt(1 + random.nextInt(WORDS.size() * 2)) % WORDS.size())
                        + (random.nextInt(5) == 0 ? "" : " "))
                .limit(words)
                .collect(Collectors.joining());
    }

    private static ScoreDoc[] lucene(List<String> texts, String query) throws IOException {
        try (Directory directory = new ByteBuffersDirectory()) {
            try (IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig(ANALYZER))) {
                for (String text : texts) {
                    writer.addDocument(List.of(new TextField("text", text, Field.Store.NO)));
                }
            }
            BooleanQuery.Builder any = new BooleanQuery.Builder();
            terms(query).forEach(term -> any.add(new TermQuery(new Term("text", term)), BooleanClause.Occur.SHOULD));
            try (DirectoryReader reader = DirectoryReader.open(directory)) {
                return new IndexSearcher(reader).search(any.build(), 10).scoreDocs;
            }
        }
    }

    private static List<String> terms(String text) throws IOException {
        List<String> terms = new ArrayList<>();
        try (TokenStream stream = ANALYZER.tokenStream("text", text)) {
            CharTermAttribute term = stream.addAttribute(CharTermAttribute.class);
            stream.reset();
            while (stream.incrementToken()) {
                terms.add(term.toString());
            }
            stream.end();
        }
        return terms;
    }
}

package dev.assay.suites.bizfin.scoring;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.score.MetricDefinition;
import dev.assay.suites.scorers.Extractor;
import dev.assay.suites.scorers.Verdicts;
import dev.assay.suites.stage.ErrorAnalysis;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The paper's five classes of error. The paper names them, and the definitions are ours. */
final class ErrorClasses implements ErrorAnalysis {
    private static final String UNCLASSIFIED = "error_unclassified";
    private static final double PAPERS_SHARE = 0.2;

    private static final String INSTRUCTIONS = """
            You analyse a wrong reply to a financial question. You are given the question, the right answer as the \
            target, and the reply. Find the first mistake that led the reply astray, and put it in one class:

            %s

            Give your reasons in a few sentences. Then end with a line such as "CLASS: %s".""";

    enum Kind {
        SEMANTIC_DRIFT("it misreads a financial term, or what the question asks"),
        LOGIC_BREAK("it loses or contradicts a step in a long chain of reasoning"),
        INTEGRATION("it omits or misweights one of several sources that had to be combined"),
        CALCULATION("it has the right method and inputs, and a wrong number"),
        TIME_ORDER("it confuses periods or dates, or cause and effect");

        private final String meaning;

        Kind(String meaning) {
            this.meaning = meaning;
        }

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }

        String metric() {
            return "error_" + word();
        }
    }

    /** @param errorSample the share of the wrong answers that the judge sees */
    record Options(@Nullable Double errorSample) {
        Options {
            BadInput.requireWithin("errorSample", errorSample, 0, 1);
        }

        static Options of(ObjectNode scoring) {
            return Documents.read(scoring, Options.class, "scoring");
        }
    }

    @Override
    public Stream<MetricDefinition> metrics() {
        return Stream.concat(Arrays.stream(Kind.values()).map(Kind::metric), Stream.of(UNCLASSIFIED))
                .map(name -> new MetricDefinition(name, false, 0.0, 1.0));
    }

    @Override
    public double share(ObjectNode options) {
        return Objects.requireNonNullElse(Options.of(options).errorSample(), PAPERS_SHARE);
    }

    @Override
    public List<Message> ask(List<Message> prompt, Message reply, JsonNode gold) {
        String classes = Arrays.stream(Kind.values())
                .map(kind -> "- " + kind.word() + ": " + kind.meaning + ".")
                .collect(Collectors.joining("\n"));
        return Verdicts.ask(
                INSTRUCTIONS.formatted(classes, "<name of the class>"),
                Json.object()
                        .put("question", prompt.stream().map(Message::content).collect(Collectors.joining("\n\n")))
                        .put("target", gold.asText()),
                reply);
    }

    @Override
    public boolean isVerdict(String text) {
        return kind(text).isPresent();
    }

    @Override
    public Map<String, Double> scores(String verdict) {
        Optional<Kind> found = kind(verdict);
        Map<String, Double> scores = new HashMap<>(Map.of(UNCLASSIFIED, found.isEmpty() ? 1.0 : 0.0));
        found.ifPresent(kind ->
                Arrays.stream(Kind.values()).forEach(each -> scores.put(each.metric(), each == kind ? 1.0 : 0.0)));
        return scores;
    }

    /** A line that names two classes names none. */
    private static Optional<Kind> kind(String verdict) {
        String line = Extractor.of(verdict)
                .field("class")
                .orElse("")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[ -]", "_");
        List<Kind> named = Arrays.stream(Kind.values())
                .filter(kind -> line.contains(kind.word()))
                .toList();
        return named.size() == 1 ? Optional.of(named.get(0)) : Optional.empty();
    }
}

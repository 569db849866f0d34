package dev.assay.cli.sources;

import dev.assay.cli.api.Response;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.cli.io.UserFiles;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Urls;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.contracts.source.SourceKind;
import dev.assay.reports.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        header = "Import files as a named source, for runs to be generated from.",
        description = "Changed content becomes a new version of the source. If a file is refused, nothing is stored.")
public final class ImportCommand implements Callable<Integer> {
    private static final int CREATED = 201;

    private final Terminal terminal;
    private final Sources sources;

    @Parameters(
            index = "0",
            paramLabel = "KIND",
            completionCandidates = Kinds.class,
            description = "One of: ${COMPLETION-CANDIDATES}.")
    private String word;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "FILE", description = "Files, or folders of files.")
    private List<Path> files;

    @Option(names = "--name", required = true, paramLabel = "NAME", description = "What a spec calls the source.")
    private String name;

    @Option(
            names = "--questionnaires",
            paramLabel = "FILE",
            description = "With choices: the investors' questionnaire answers.")
    private @Nullable List<Path> questionnaires;

    @Option(
            names = "--symbol",
            paramLabel = "SYMBOL",
            description = "With prices, actions or news: the symbol, for a file that names none.")
    private @Nullable String symbol;

    @Option(
            names = "--adjusted",
            paramLabel = "none|splits|all",
            description =
                    "With prices: the splits and dividends that they already allow for. With actions: whether dividends are restated for later splits.")
    private @Nullable String adjusted;

    @Option(
            names = "--times",
            paramLabel = "start|end",
            description = "With hourly prices: which end of a bar its time marks, where that is in doubt.")
    private @Nullable String times;

    @Option(
            names = "--zone",
            paramLabel = "ZONE",
            description =
                    "With prices or news: the zone of times that have no offset, such as UTC. By default the exchange's. With trades: the investors' own zone.")
    private @Nullable String zone;

    @Mixin
    private EncodingOption encoding;

    @Mixin
    private PreparationOptions preparation;

    public ImportCommand(Terminal terminal, Sources sources) {
        this.terminal = terminal;
        this.sources = sources;
    }

    @Override
    public Integer call() throws IOException {
        SourceKind kind = SourceKind.named(word);
        if (questionnaires != null && kind != SourceKind.CHOICES) {
            throw new BadInput("--questionnaires goes with choices, not with " + word);
        }
        String query =
                encoding.addTo((parameter("symbol", symbol, SourceKind.PRICES, SourceKind.ACTIONS, SourceKind.NEWS)
                                + parameter("adjusted", adjusted, SourceKind.PRICES, SourceKind.ACTIONS)
                                + parameter("times", times, SourceKind.PRICES)
                                + parameter("zone", zone, SourceKind.PRICES, SourceKind.NEWS, SourceKind.TRADES)
                                + preparation.query())
                        .replaceFirst("^&", "?"));

        if (preparation.isGiven() && kind != SourceKind.DATASET) {
            throw new BadInput("the options that prepare questions go with dataset, not with " + word);
        }
        List<Path> found = new ArrayList<>();
        for (Path path : files) {
            found.addAll(kind == SourceKind.DATASET ? UserFiles.expandDeeply(path) : List.of(path));
        }
        Map<String, List<Path>> parts = new TreeMap<>(Map.of("file", found));
        if (questionnaires != null) {
            parts.put("questionnaires", questionnaires);
        }

        parts.putAll(preparation.parts());

        preparation.writeSheet(sources, parts, query);
        Response response = sources.upload(kind, name, parts, query);
        SourceInfo source = response.as(SourceInfo.class);
        String sentence = response.status() == CREATED
                ? "Imported %s '%s' as version %d: %s"
                : "Nothing changed: %s '%s' is still version %d: %s";
        terminal.result(
                response.body(),
                () -> Text.line(sentence.formatted(word, source.name(), source.version(), source.summary())));
        return Exit.DONE;
    }

    private String parameter(String option, @Nullable String value, SourceKind... kinds) {
        if (value == null) {
            return "";
        }
        List<String> words = Arrays.stream(kinds).map(SourceKind::word).toList();
        if (!words.contains(word)) {
            throw new BadInput("--" + option + " goes with " + String.join(" or ", words) + ", not with " + word);
        }
        return Urls.parameter(option, value);
    }

    static final class Kinds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return SourceKind.words().iterator();
        }
    }
}

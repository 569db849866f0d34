package dev.assay.cli.models;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.cli.api.Api;
import dev.assay.cli.api.Response;
import dev.assay.cli.io.Exit;
import dev.assay.cli.io.Terminal;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Urls;
import dev.assay.contracts.inference.ModelCheck;
import dev.assay.contracts.inference.ModelInfo;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "models",
        header = "List the models, and check each with one tiny call.",
        description = "The status is 1 if a check fails. A check is billed like any call: a few tokens.")
public final class ModelsCommand implements Callable<Integer> {
    /** Checks run side by side, since a model that hangs takes half a minute to fail. */
    private static final int CHECKS_AT_ONCE = 8;

    private final Terminal terminal;
    private final Api api;

    @Parameters(paramLabel = "NAME", arity = "0..*", description = "Only these models.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--no-check", description = "Only list them, and call nothing.")
    private boolean noCheck;

    public ModelsCommand(Terminal terminal, Api api) {
        this.terminal = terminal;
        this.api = api;
    }

    @Override
    public Integer call() throws IOException {
        List<ModelInfo> models = chosen(api.get("models").as(new TypeReference<List<ModelInfo>>() {}));
        ModelList list = new ModelList(models, noCheck ? Map.of() : check(models));
        terminal.result(list.document(), list::text);
        return list.failed().isEmpty()
                ? Exit.DONE
                : terminal.fail(Exit.FAILED, "the check failed for " + String.join(", ", list.failed()));
    }

    private List<ModelInfo> chosen(List<ModelInfo> all) {
        List<String> known = all.stream().map(ModelInfo::name).toList();
        for (String name : names) {
            if (!known.contains(name)) {
                throw BadInput.unknown("model", name, known);
            }
        }
        return all.stream()
                .filter(model -> names.isEmpty() || names.contains(model.name()))
                .toList();
    }

    private Map<String, ModelCheck> check(List<ModelInfo> models) throws IOException {
        ExecutorService threads = Executors.newFixedThreadPool(CHECKS_AT_ONCE);
        try {
            List<CompletableFuture<ModelCheck>> checks = models.stream()
                    .map(model -> CompletableFuture.supplyAsync(() -> check(model.name()), threads))
                    .toList();
            return checks.stream()
                    .map(CompletableFuture::join)
                    .collect(Collectors.toMap(ModelCheck::name, Function.identity()));
        } catch (CompletionException e) {
            throw new IOException(Objects.requireNonNullElse(e.getCause(), e).getMessage(), e);
        } finally {
            threads.shutdownNow();
        }
    }

    private ModelCheck check(String name) {
        try {
            Response response = api.post(
                    "models/" + Urls.encode(name) + "/check", "application/json", HttpRequest.BodyPublishers.noBody());
            return response.as(ModelCheck.class);
        } catch (IOException e) {
            throw new CompletionException(e);
        }
    }
}

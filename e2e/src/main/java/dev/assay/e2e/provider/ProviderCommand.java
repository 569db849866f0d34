package dev.assay.e2e.provider;

import io.vertx.core.http.HttpServerOptions;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "fake-provider",
        mixinStandardHelpOptions = true,
        showDefaultValues = true,
        description = "Serves fake models on loopback until it is stopped. GET /counts tells what each has seen.")
public final class ProviderCommand implements Callable<Integer> {
    @Option(names = "--port", description = "0 takes a free one")
    int port = 8000;

    @Option(names = "--model", split = ",", defaultValue = "fake")
    List<String> models;

    @Option(names = "--reply", description = "the answer to every call; without it, the last message is repeated")
    @Nullable
    String reply;

    @Option(names = "--latency-ms")
    int latencyMs;

    @Option(names = "--rpm")
    @Nullable
    Integer rpm;

    @Option(names = "--tpm")
    @Nullable
    Integer tpm;

    @Option(names = "--concurrency")
    @Nullable
    Integer concurrency;

    @Option(names = "--faults", description = "the share of calls that fail in passing ways")
    double faults;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new ProviderCommand()).execute(arguments));
    }

    @Override
    public Integer call() throws InterruptedException {
        try (FakeProvider provider = FakeProvider.start(new HttpServerOptions().setPort(port))) {
            System.out.println("models:");
            for (String name : models) {
                FakeModel model = provider.model(name)
                        .replies(request -> reply == null ? request.prompt() : reply)
                        .latency(Duration.ofMillis(latencyMs))
                        .failsRandomly(faults, 1);
                Optional.ofNullable(rpm).ifPresent(model::rpm);
                Optional.ofNullable(tpm).ifPresent(model::tpm);
                Optional.ofNullable(concurrency).ifPresent(model::concurrency);
                System.out.print(provider.entry(name));
            }
            Thread.currentThread().join();
        }
        return 0;
    }
}

package dev.assay.e2e.speed;

import dev.assay.contracts.Service;
import dev.assay.e2e.provider.FakeProvider;
import dev.assay.servers.Addresses;
import dev.assay.servers.Home;
import dev.assay.servers.LocalServers;
import dev.assay.servers.Ports;
import dev.assay.testkit.Installation;
import dev.assay.testkit.ServiceProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What one trial costs each service and server, with each service in a process of its own. */
final class StageCosts implements AutoCloseable {
    private static final String MODEL = "stages";
    private static final int LONG_PROMPT_BYTES = 8000;
    /** PostgreSQL's sessions report their counts of rows within ten seconds of going idle. */
    private static final Duration SETTLING = Duration.ofSeconds(11);

    private final Path work;
    private final Figures figures;
    private final LocalServers servers;
    private final Map<Service, ServiceProcess> services = new EnumMap<>(Service.class);

    StageCosts(Path work, Figures figures) {
        this.work = work;
        this.figures = figures;
        servers = new LocalServers(new Home(work.resolve("stages")));
    }

    void measure(FakeProvider provider, int items) throws Exception {
        Addresses addresses = servers.start(null, names -> {});
        Installation installation = new Installation(addresses.connections(), "assay");
        Runs runs = start(provider, installation);
        Stores stores = new Stores(installation, addresses);
        Questions brief = Questions.fresh(work, items);
        String corpus = runs.fromFile(brief, MODEL).corpus();
        // Until the JVMs have compiled what they run, most of the time is the compiler's.
        runs.ofCorpus(brief, corpus, MODEL, 5);
        measure("short", runs, stores, brief, corpus, 5);
        Questions lengthy = Questions.fresh(work, items / 4, LONG_PROMPT_BYTES);
        measure("long", runs, stores, lengthy, runs.fromFile(lengthy, MODEL).corpus(), 4);
    }

    private void measure(String prompts, Runs runs, Stores stores, Questions questions, String corpus, int repeats)
            throws Exception {
        Thread.sleep(SETTLING.toMillis());
        Map<String, Double> before = new HashMap<>(stores.totals());
        before.putAll(processorMillis());
        double seconds = runs.ofCorpus(questions, corpus, MODEL, repeats).seconds();
        Map<String, Double> after = processorMillis();
        Thread.sleep(SETTLING.toMillis());
        after.putAll(new TreeMap<>(stores.totals()));
        double trials = (double) questions.count() * repeats;
        figures.note("stages." + prompts + ".trialsASecond", trials / seconds);
        after.forEach((name, total) -> {
            double each = (total - before.getOrDefault(name, 0.0)) / trials;
            if (Math.abs(each) >= (name.contains("ytes") ? 1 : 0.002)) {
                figures.note("stages." + prompts + "." + name, each);
            }
        });
    }

    private Runs start(FakeProvider provider, Installation installation) throws IOException {
        provider.model(MODEL).replies(Questions::reply);
        Path models = Files.writeString(
                work.resolve("stages.yaml"),
                "models:\n" + provider.entry(MODEL, "concurrency: " + StackSpeed.IN_FLIGHT));
        Map<String, String> environment = installation.environment();
        environment.put("ASSAY_MODELS_FILE", models.toString());
        // As in the images. Tests run with the quick compiler alone.
        environment.put("_JAVA_OPTIONS", "-XX:TieredStopAtLevel=4");
        Map<Service, Integer> ports = new EnumMap<>(Service.class);
        for (Service service : Service.values()) {
            ports.put(service, Ports.free());
            environment.put("ASSAY_URLS_" + service.name(), "http://" + Ports.HOST + ":" + ports.get(service));
        }
        ports.forEach((service, port) -> {
            environment.put("QUARKUS_HTTP_PORT", port.toString());
            services.put(service, ServiceProcess.launch(service.module(), environment));
        });
        services.values().forEach(ServiceProcess::awaitReady);
        return new Runs(services.get(Service.RUN).url());
    }

    private Map<String, Double> processorMillis() {
        Map<String, Long> pids = new LinkedHashMap<>();
        services.forEach((service, process) ->
                pids.put(service.module(), process.handle().pid()));
        servers.daemons().forEach(daemon -> pids.put(daemon.name(), daemon.pid().orElseThrow()));
        Map<String, Double> millis = new LinkedHashMap<>();
        pids.forEach((name, pid) ->
                millis.put("processorMs." + name, 1000 * new Processes(List.of(pid)).processorSeconds()));
        return millis;
    }

    @Override
    public void close() throws IOException {
        services.values().forEach(ServiceProcess::kill);
        servers.stop();
    }
}

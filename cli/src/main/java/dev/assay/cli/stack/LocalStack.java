package dev.assay.cli.stack;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Ids;
import dev.assay.contracts.status.Disk;
import dev.assay.servers.Addresses;
import dev.assay.servers.Connections;
import dev.assay.servers.Daemon;
import dev.assay.servers.Home;
import dev.assay.servers.Installation;
import dev.assay.servers.LocalServers;
import dev.assay.servers.Ports;
import java.io.IOException;
import java.net.URI;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The servers and services of one home. */
public final class LocalStack {
    private static final int DEFAULT_PORT = 8600;
    private static final String PORT = "ASSAY_PORT";

    private final Settings settings;
    private final Application application;
    private final Consumer<String> status;
    private final Home home;
    private final LocalServers servers;
    private final Services services;

    /** {@code status} hears what is being done. */
    public LocalStack(Settings settings, Installation installation, Consumer<String> status) {
        this.settings = settings;
        this.application = new Application(installation.services());
        this.status = status;
        home = settings.home();
        servers = new LocalServers(home);
        services = new Services(home);
    }

    /** A stack that is ready. The pid is that of the services' JVM. */
    public record Ready(URI url, String kafka, long pid) {}

    public Path home() {
        return home.root();
    }

    /** Empty unless this home's own services are running, whatever else answers on their port. */
    public Optional<URI> url() throws IOException {
        return services.running().map(Launch::url);
    }

    public boolean asksForTokens() throws IOException {
        return HomeSettings.read(home).orElse(HomeSettings.NONE).asksForTokens();
    }

    /** To the servers of a stack that is up. */
    public Connections connections() throws IOException {
        if (url().isEmpty()) {
            throw new IOException("Assay is not up in " + home() + "; run ./assay up");
        }
        try (FileChannel turn = openLock()) {
            awaitTurn(turn);
            return servers.start(null, names -> {}).connections();
        }
    }

    /** Starts the servers that have died under services that still run. */
    void restartServers() throws IOException {
        try (FileChannel turn = openLock()) {
            awaitTurn(turn);
            if (url().isPresent()) {
                servers.start(null, names -> status.accept("Starting " + String.join(", ", names) + " again."));
            }
        }
    }

    /**
     * Starts what is not running, and restarts the services if they are out of date.
     *
     * @param forget the remembered settings to drop
     */
    public Ready up(@Nullable Path modelsFile, List<String> forget) throws IOException {
        Models given = modelsFile == null ? null : Models.given(modelsFile, settings);
        Optional<Integer> port = settings.port(PORT);
        Optional<String> full = new Disk(home()).trouble();
        if (full.isPresent()) {
            throw new IOException(full.get());
        }
        Optional<Integer> kafkaPort = settings.port("ASSAY_KAFKA_PORT");
        try (FileChannel turn = openLock()) {
            awaitTurn(turn);
            Optional<Launch> last = Launch.read(home);
            Path file =
                    given != null ? given.file() : last.map(Launch::modelsFile).orElse(null);
            Models models = given != null ? given : file == null ? Models.NONE : Models.remembered(file, settings);
            Optional<HomeSettings> remembered = HomeSettings.read(home);
            HomeSettings kept = remembered.orElse(HomeSettings.NONE).updated(settings, forget);
            SuitesFolder suites = SuitesFolder.of(home, kept);
            boolean mayOpenUnasked = last.isPresent()
                    && remembered.isEmpty()
                    && !kept.asksForTokens()
                    && !forget.contains(HomeSettings.ACCESS);
            int chosen = port.or(() -> last.map(Launch::port)).orElse(DEFAULT_PORT);
            if (kafkaPort.filter(kafka -> kafka == chosen).isPresent()) {
                throw new BadInput(PORT + " and ASSAY_KAFKA_PORT are both " + chosen + "; they must differ");
            }
            requirePort(chosen);
            boolean wasDown = daemons().noneMatch(Daemon::isRunning);
            try {
                Addresses addresses = servers.start(
                        kafkaPort.orElse(null), names -> status.accept("Starting " + String.join(", ", names) + "."));
                if (mayOpenUnasked) {
                    refuseIfItAskedForTokens(addresses);
                }
                return start(chosen, addresses, file, models, kept, suites);
            } catch (IOException | RuntimeException e) {
                if (wasDown) {
                    stopAll();
                }
                // The port may have been taken since it was checked.
                requirePort(chosen);
                throw e;
            }
        }
    }

    /** Returns whether anything was running. */
    public boolean down() throws IOException {
        if (!Files.isDirectory(home.root())) {
            return false;
        }
        try (FileChannel turn = openLock()) {
            awaitTurn(turn);
            boolean wasUp = daemons().anyMatch(Daemon::isRunning);
            stopAll();
            return wasUp;
        }
    }

    private void refuseIfItAskedForTokens(Addresses addresses) throws IOException {
        Optional<URI> running = url();
        if (EarlierAccess.hasNamedUsers(addresses.connections())
                || (running.isPresent() && EarlierAccess.refusesStrangers(running.get()))) {
            throw new BadInput("this home has been used with tokens, by a release that did not remember them. Set"
                    + " ASSAY_AUTH_TOKENS_FILE or the other ASSAY_AUTH_ variables once more, or let everyone in with"
                    + " ./assay up --forget " + HomeSettings.ACCESS);
        }
    }

    private Ready start(
            int port, Addresses addresses, @Nullable Path file, Models models, HomeSettings kept, SuitesFolder suites)
            throws IOException {
        String salt = home.secret("salt");
        Launch wanted = new Launch(
                port,
                file,
                models.fingerprint(salt),
                models.found(),
                application.build(),
                Ids.of(salt, addresses),
                kept.fingerprint(salt),
                suites.fingerprint());
        List<String> unset = kept.absentFrom(settings);
        if (!unset.isEmpty()) {
            status.accept("This home remembers " + String.join(", ", unset) + ".");
        }
        if (!keepRunningServices(wanted, models)) {
            Map<String, String> environment = settings.passedOn();
            environment.putAll(kept.variables());
            environment.put(SuitesFolder.VARIABLE, suites.path().toString());
            environment.putAll(models.environment());
            environment.putAll(addresses.connections().environment());
            startServices(wanted, environment, kept, addresses.connections());
        }
        long pid = services.daemon()
                .pid()
                .orElseThrow(() -> new IOException(
                        "the services ended; see " + services.daemon().log()));
        return new Ready(wanted.url(), addresses.kafka(), pid);
    }

    /** The settings are written first, since the services may come up after this command has been interrupted. */
    private void startServices(
            Launch wanted, Map<String, String> environment, HomeSettings kept, Connections connections)
            throws IOException {
        HomeSettings before = HomeSettings.read(home).orElse(HomeSettings.NONE);
        kept.write(home);
        try {
            services.start(application, wanted, environment, () -> {
                boolean upgrading = Upgrades.areUnderWay(connections);
                if (upgrading) {
                    status.accept("Still converting what an earlier release stored.");
                }
                return upgrading;
            });
        } catch (IOException e) {
            before.withAccessOf(kept).write(home);
            throw e;
        }
    }

    /** Decides whether the services can stay as they are, and tells the user what follows. */
    private boolean keepRunningServices(Launch wanted, Models models) throws IOException {
        Launch running = services.running().orElse(null);
        Optional<String> loss = running == null ? Optional.empty() : running.lostByRestart(models);
        if (running != null && loss.isPresent()) {
            if (!running.isWiredLike(wanted)
                    || !running.settings().equals(wanted.settings())
                    || !services.recover(running)) {
                throw new BadInput(
                        "the services must restart, but " + loss.get() + "; mend that, or run ./assay down first");
            }
            status.accept("Warning: " + loss.get() + ". The running services have it, so they stay as they are,"
                    + " without any change to the models, the suites or the build.");
            return true;
        }
        models.missing().values().forEach(complaint -> status.accept("Warning: " + complaint + "."));
        if (running == null) {
            status.accept("Starting the services.");
            return false;
        }
        Optional<String> difference = running.differenceFrom(wanted);
        if (difference.isEmpty() && services.recover(running)) {
            return true;
        }
        status.accept("Restarting the services, because " + difference.orElse("they are not ready") + ".");
        return false;
    }

    private void requirePort(int port) throws IOException {
        if (services.running().filter(launch -> launch.port() == port).isEmpty()) {
            Ports.requireFree(port, PORT);
        }
    }

    private Stream<Daemon> daemons() {
        return Stream.concat(servers.daemons().stream(), Stream.of(services.daemon()));
    }

    private void stopAll() throws IOException {
        services.stop();
        servers.stop();
    }

    private FileChannel openLock() {
        try {
            Path lock = Files.createDirectories(home.root()).resolve("lock");
            return FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        } catch (IOException e) {
            throw new BadInput("cannot write to " + home.root() + "; set ASSAY_HOME to a folder of yours", e);
        }
    }

    private void awaitTurn(FileChannel lock) throws IOException {
        if (lock.tryLock() == null) {
            status.accept("Waiting for another up or down of this home.");
            lock.lock();
        }
    }
}

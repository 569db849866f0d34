package dev.assay.scoring.webhooks;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Json;
import dev.assay.contracts.Topic;
import dev.assay.contracts.alert.Alert;
import dev.assay.platform.async.Job;
import dev.assay.platform.async.Jobs;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Workers;
import dev.assay.platform.config.WebhookConfig;
import dev.assay.platform.storage.Tx;
import dev.assay.scoring.ScoringStore;
import io.quarkus.runtime.Startup;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;

/** Sends alerts to the webhooks of the operator's file, at least once. Each has its own job, so none waits for another. */
@Startup
@Singleton
public class Webhooks {
    private static final Logger LOG = Logger.getLogger(Webhooks.class);
    private static final Duration PERIOD = Duration.ofSeconds(1);

    private final ScoringStore store;
    private final Map<String, Target> targets = new TreeMap<>();
    private final List<Job> senders = new ArrayList<>();

    Webhooks(@ConfigProperty(name = "assay.models.file") Optional<String> file, ScoringStore store, Jobs jobs) {
        this.store = store;
        file.map(name -> Path.of(name).toAbsolutePath()).ifPresent(this::read);
        targets.forEach((name, target) -> senders.add(
                jobs.every(PERIOD, "webhook '" + name + "'", () -> Loops.whileTrue(() -> sendNext(name, target)))));
        jobs.every(
                Duration.ofHours(1),
                "dropping what is owed to former webhooks",
                () -> store.transaction(tx -> DeliveryTable.abandonAllBut(tx, targets.keySet())));
    }

    public Set<String> names() {
        return targets.keySet();
    }

    /** What is owed commits with the alert. */
    public Uni<Void> owe(Tx tx, Alert alert) {
        String body = Json.write(Json.object()
                .put("type", Topic.ALERTS.eventType().orElseThrow())
                .put(
                        "timestamp",
                        Objects.requireNonNullElse(alert.clearedAt(), alert.raisedAt())
                                .toString())
                .set("data", Json.tree(alert)));
        tx.afterCommit(() -> senders.forEach(Job::nudge));
        return Loops.each(
                targets.entrySet().stream()
                        .filter(target -> target.getValue().config().wants(alert))
                        .toList(),
                target -> DeliveryTable.add(tx, alert, target.getKey(), body));
    }

    private Uni<Boolean> sendNext(String name, Target target) {
        return store.transaction(tx -> DeliveryTable.claim(tx, name))
                .call(claimed -> Loops.each(claimed.stream().toList(), delivery -> send(delivery, target)))
                .map(Optional::isPresent);
    }

    private Uni<Void> send(DeliveryTable.Claimed delivery, Target target) {
        return Workers.call(() -> target.post(Alert.eventId(delivery.alert(), delivery.sequence()), delivery.body()))
                .invoke(trouble -> trouble.ifPresent(cause -> LOG.warnf(
                        "attempt %d to send alert %s to webhook '%s' failed: %s",
                        delivery.attempts(), delivery.alert(), delivery.webhook(), cause)))
                .chain(trouble -> store.transaction(tx -> DeliveryTable.settle(tx, delivery, trouble.orElse(null))));
    }

    /** Only this section is read, so this service needs no model's key. */
    private void read(Path file) {
        try {
            WebhookConfig.allIn(Documents.parse(Files.readString(file), file.toString()), file.toString())
                    .forEach((name, config) ->
                            targets.put(name, new Target(config, file.resolveSibling(""), System.getenv())));
        } catch (IOException e) {
            throw new BadInput("the models file " + file + " can't be read as UTF-8 text", e);
        }
        targets.forEach((name, target) -> {
            try {
                target.signer();
            } catch (BadInput e) {
                LOG.warnf("webhook '%s' gets nothing until it has a secret: %s", name, e.getMessage());
            }
        });
    }
}

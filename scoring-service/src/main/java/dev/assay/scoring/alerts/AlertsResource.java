package dev.assay.scoring.alerts;

import dev.assay.contracts.Page;
import dev.assay.contracts.alert.Alert;
import dev.assay.contracts.alert.Delivery;
import dev.assay.platform.http.Problems;
import dev.assay.platform.source.QueryParameters;
import dev.assay.scoring.ScoringStore;
import dev.assay.scoring.webhooks.DeliveryTable;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/alerts")
@Produces(MediaType.APPLICATION_JSON)
public class AlertsResource {
    private static final int LARGEST_PAGE = 200;

    private final ScoringStore store;
    private final Monitors monitors;

    AlertsResource(ScoringStore store, Monitors monitors) {
        this.store = store;
        this.monitors = monitors;
    }

    @GET
    @Operation(summary = "List alerts, newest first; the state is raised or cleared")
    public Uni<Page<Alert>> listAlerts(
            @RestQuery @Nullable String schedule,
            @RestQuery @Nullable String state,
            @RestQuery @Nullable String after,
            @RestQuery @Nullable String limit) {
        Alert.State wanted = QueryParameters.parse(
                "state", state, "raised or cleared", text -> Alert.State.valueOf(text.toUpperCase(Locale.ROOT)));
        long before = Objects.requireNonNullElse(QueryParameters.number("after", after, 0), Long.MAX_VALUE);
        int size = QueryParameters.limit(limit, LARGEST_PAGE);
        String name = schedule == null || schedule.isEmpty() ? null : schedule;
        return store.transaction(tx -> (name == null ? Uni.createFrom().voidItem() : Monitors.require(tx, name))
                        .chain(() -> AlertTable.newest(tx, name, wanted, before, size + 1L)))
                .map(rows -> Page.of(rows, size));
    }

    @GET
    @Path("{alert}")
    @Operation(summary = "Give an alert, with its evidence")
    public Uni<Alert> showAlert(@RestPath String alert) {
        return store.transaction(tx -> AlertTable.find(tx, alert));
    }

    @GET
    @Path("{alert}/deliveries")
    @Operation(summary = "Say how far an alert's webhooks have got")
    public Uni<List<Delivery>> listDeliveries(@RestPath String alert) {
        return store.transaction(tx -> AlertTable.find(tx, alert).chain(() -> DeliveryTable.of(tx, alert)));
    }

    @POST
    @Path("{alert}/accept")
    @Operation(summary = "Clear an alert, and take the new level or model version as the reference")
    public Uni<Alert> acceptAlert(@RestPath String alert) {
        return store.transaction(tx -> AlertTable.find(tx, alert)
                .chain(found -> monitors.change(
                        tx,
                        found.schedule(),
                        // Read again under the lock, as a run may just have cleared it.
                        monitor -> AlertTable.find(tx, alert).invoke(locked -> accept(monitor, locked))))
                .chain(() -> AlertTable.find(tx, alert)));
    }

    private static void accept(Monitor monitor, Alert alert) {
        if (alert.state() == Alert.State.RAISED) {
            monitor.accept(alert);
        } else if (alert.resolution() != Alert.Resolution.ACCEPTED) {
            throw Problems.conflict("alert " + alert.alert() + " has already been cleared. " + alert.summary());
        }
    }
}

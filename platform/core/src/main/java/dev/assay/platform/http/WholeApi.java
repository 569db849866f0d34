package dev.assay.platform.http;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.Service;
import jakarta.inject.Singleton;
import java.util.HashSet;
import java.util.Set;

/** Joins the services' OpenAPI documents into the one that describes their common origin. Calls block. */
@Singleton
public class WholeApi {
    private final ServiceClient client;

    WholeApi(ServiceClient client) {
        this.client = client;
    }

    /** Asks each time, so that it is right during an upgrade, and fails rather than leave a service out. */
    public JsonNode document() {
        ObjectNode whole = Json.object();
        Set<String> asked = new HashSet<>();
        for (Service service : Service.values()) {
            if (asked.add(client.url(service.shortName()))) {
                ObjectNode part = client.fetch(service.shortName(), "/q/openapi.json", new TypeReference<>() {});
                // A service's own address is of no use to a client of the origin.
                part.remove("servers");
                merge(whole, part);
            }
        }
        return whole;
    }

    private static void merge(ObjectNode whole, ObjectNode part) {
        part.properties().forEach(entry -> {
            if (whole.get(entry.getKey()) instanceof ObjectNode known && entry.getValue() instanceof ObjectNode more) {
                merge(known, more);
            } else {
                whole.putIfAbsent(entry.getKey(), entry.getValue());
            }
        });
    }
}

package dev.assay.platform.http;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.contracts.Urls;
import dev.assay.platform.records.Look;
import jakarta.inject.Singleton;

/** What scoring-service makes of gated runs. Calls block. */
@Singleton
public class GateLooks {
    private final ServiceClient client;

    GateLooks(ServiceClient client) {
        this.client = client;
    }

    /** A run that can't be gated is bad input. */
    public Look at(String run) {
        return client.get("scoring", "gates/-/looks/" + Urls.encode(run), new TypeReference<>() {});
    }
}

package dev.assay.platform.http;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.contracts.inference.ModelInfo;
import jakarta.inject.Singleton;
import java.util.List;

/** The models that the gateway is configured with. Calls block. */
@Singleton
public class ModelCatalogue {
    private final ServiceClient client;

    ModelCatalogue(ServiceClient client) {
        this.client = client;
    }

    public List<ModelInfo> all() {
        return client.get("gateway", "models", new TypeReference<>() {});
    }
}

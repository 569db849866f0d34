package dev.assay.contracts;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The six services. */
public enum Service {
    MARKET("market-feed-service"),
    PERSONA("persona-service"),
    DIALOGUE("dialogue-service"),
    GATEWAY("inference-gateway"),
    RUN("run-service"),
    SCORING("scoring-service");

    private final String module;

    Service(String module) {
        this.module = module;
    }

    /** An application that is no single service, such as the local stack's, holds them all. */
    public static List<Service> hostedBy(String application) {
        List<Service> named = Arrays.stream(values())
                .filter(service -> application.endsWith(service.module))
                .toList();
        return named.isEmpty() ? List.of(values()) : named;
    }

    /** Also the name of its image. */
    public String module() {
        return module;
    }

    /** Starts the names of its channels and consumer groups, as in {@code run-items}. */
    public String shortName() {
        return name().toLowerCase(Locale.ROOT);
    }
}

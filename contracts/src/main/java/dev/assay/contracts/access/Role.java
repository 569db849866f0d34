package dev.assay.contracts.access;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Locale;

/** What a user may do. Each role includes those before it. */
public enum Role {
    @JsonProperty("viewer")
    VIEWER,
    @JsonProperty("runner")
    RUNNER,
    @JsonProperty("admin")
    ADMIN;

    /** What a route asks for unless it says otherwise. */
    public static Role neededFor(String httpMethod) {
        return switch (httpMethod) {
            case "GET", "HEAD", "OPTIONS" -> VIEWER;
            case "POST", "PUT", "PATCH" -> RUNNER;
            default -> ADMIN;
        };
    }

    public boolean includes(Role other) {
        return compareTo(other) >= 0;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}

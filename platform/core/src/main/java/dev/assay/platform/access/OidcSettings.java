package dev.assay.platform.access;

import dev.assay.contracts.access.Role;
import io.quarkus.oidc.Oidc;
import io.quarkus.oidc.OidcTenantConfig;
import io.quarkus.oidc.OidcTenantConfigBuilder;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.microprofile.config.Config;

/** Sets up Quarkus's OIDC from {@code assay.auth.oidc.*}, and says which of an issuer's groups gives which role. */
@Singleton
class OidcSettings {
    private static final String PREFIX = "assay.auth.oidc.";

    /** How soon a key that the issuer has just begun to use is fetched. */
    private static final Duration KEY_REFRESH = Duration.ofSeconds(10);

    private final Config config;

    OidcSettings(Config config) {
        this.config = config;
    }

    Optional<String> issuer() {
        return config.getOptionalValue(PREFIX + "issuer", String.class);
    }

    String audience() {
        return config.getValue(PREFIX + "audience", String.class);
    }

    List<String> groupsOf(Role role) {
        return config.getValues(PREFIX + role.word() + "s", String.class);
    }

    Optional<Role> roleOf(Set<String> groups) {
        return Arrays.stream(Role.values())
                .filter(role -> !Collections.disjoint(groupsOf(role), groups))
                .max(Comparator.naturalOrder());
    }

    void configure(@Observes Oidc oidc) {
        oidc.create(issuer().map(this::tenant)
                .orElseGet(() -> OidcTenantConfig.builder().disableTenant())
                .build());
    }

    private OidcTenantConfigBuilder tenant(String issuer) {
        var token = OidcTenantConfig.authServerUrl(issuer)
                .roles()
                .roleClaimPath(config.getValues(PREFIX + "roles-claim", String.class))
                .end()
                .token()
                .audience(audience())
                .allowJwtIntrospection(false)
                .allowOpaqueTokenIntrospection(false)
                .forcedJwkRefreshInterval(KEY_REFRESH);
        config.getOptionalValue(PREFIX + "name-claim", String.class).ifPresent(token::principalClaim);
        return token.end();
    }
}

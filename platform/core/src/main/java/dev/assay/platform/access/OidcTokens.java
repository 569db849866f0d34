package dev.assay.platform.access;

import dev.assay.contracts.access.Identity;
import dev.assay.contracts.access.Role;
import io.quarkus.oidc.AccessTokenCredential;
import io.quarkus.oidc.TenantIdentityProvider;
import io.quarkus.security.AuthenticationFailedException;
import io.quarkus.security.identity.SecurityIdentity;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import jakarta.ws.rs.ForbiddenException;
import jakarta.ws.rs.ServiceUnavailableException;
import org.jose4j.jwt.consumer.ErrorCodes;
import org.jose4j.jwt.consumer.InvalidJwtException;

/** Has Quarkus check an issuer's JWT: its signature, issuer, audience and times. */
@Singleton
class OidcTokens {
    private final OidcSettings settings;
    private final TenantIdentityProvider provider;

    OidcTokens(OidcSettings settings, TenantIdentityProvider provider) {
        this.settings = settings;
        this.provider = provider;
    }

    boolean isConfigured() {
        return settings.issuer().isPresent();
    }

    /** Anything else is a mistaken API token, and is not worth the issuer's time. */
    boolean handles(String token) {
        return isConfigured() && token.chars().filter(c -> c == '.').count() == 2;
    }

    Uni<Identity> verify(String token) {
        return Uni.createFrom()
                .deferred(() -> provider.authenticate(new AccessTokenCredential(token)))
                .onFailure()
                .transform(this::refusal)
                .map(this::identity);
    }

    private Identity identity(SecurityIdentity verified) {
        String name = verified.getPrincipal().getName();
        if (name == null || name.isBlank()) {
            throw Refusals.badToken("the token names nobody");
        }
        Role role = settings.roleOf(verified.getRoles())
                .orElseThrow(() -> new ForbiddenException(name + " has no role in Assay; to read, the token must list "
                        + String.join(" or ", settings.groupsOf(Role.VIEWER))));
        return new Identity(name, role);
    }

    private RuntimeException refusal(Throwable failure) {
        if (!(failure instanceof AuthenticationFailedException)) {
            return new ServiceUnavailableException("the OIDC issuer did not answer, so the token can't be checked");
        }
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof InvalidJwtException invalid && invalid.hasExpired()) {
                return Refusals.badToken("the token has expired");
            }
            if (cause instanceof InvalidJwtException invalid
                    && (invalid.hasErrorCode(ErrorCodes.AUDIENCE_INVALID)
                            || invalid.hasErrorCode(ErrorCodes.AUDIENCE_MISSING))) {
                return Refusals.badToken("the token's audience is not '" + settings.audience() + "'");
            }
        }
        return Refusals.badToken("the token is not a valid one from Assay's OIDC issuer");
    }
}

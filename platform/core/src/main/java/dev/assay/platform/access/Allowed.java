package dev.assay.platform.access;

import dev.assay.contracts.access.Role;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The least role for a route, or for all of a resource's, in place of {@link Role#neededFor}. A POST that only computes
 * is {@code @Allowed(Role.VIEWER)}, and is then left out of the audit record too.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface Allowed {
    Role value();
}

package dev.assay.platform;

import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Locale;

/**
 * Keeps the host's language out of what a service writes, so that replicas agree. Libraries use the default locale
 * too: in Turkish, Jackson spells the constant EDUCATION with a dotless i.
 */
@Singleton
class NeutralLocale {
    void pin(@Observes @Priority(0) StartupEvent event) {
        Locale.setDefault(Locale.US);
    }
}

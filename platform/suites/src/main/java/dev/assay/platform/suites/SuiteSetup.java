package dev.assay.platform.suites;

import dev.assay.contracts.BadInput;
import dev.assay.suites.Suites;
import io.quarkus.runtime.ImageMode;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;

/** Settles the suites before anything else starts. A jar is code, so only this setting can name one. */
@Singleton
class SuiteSetup {
    private static final Logger LOG = Logger.getLogger(SuiteSetup.class);

    void load(
            @Observes @Priority(1) StartupEvent event,
            @ConfigProperty(name = "assay.suites.folder") Optional<String> folder) {
        BadInput.refuseIf(
                folder.isPresent() && ImageMode.current().isNativeImage(),
                "a native image can't load suite jars; unset ASSAY_SUITES_FOLDER, or use the JVM image");
        List<Suites.Found> added = folder.map(Path::of).map(SuiteJars::in).orElse(List.of());
        Suites.setAdded(added);
        added.forEach(found -> LOG.infof("added the suite %s: %s", found.suite().name(), found));
    }
}

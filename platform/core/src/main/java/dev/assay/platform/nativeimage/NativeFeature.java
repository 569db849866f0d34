package dev.assay.platform.nativeimage;

import java.util.Objects;
import org.graalvm.nativeimage.hosted.Feature;
import org.graalvm.nativeimage.hosted.RuntimeClassInitialization;
import org.graalvm.nativeimage.hosted.RuntimeReflection;

/**
 * Applies {@link NativeRules} inside the image builder, and is never loaded anywhere else. A class is registered when
 * the analysis reaches it, so each service's image holds only those that it uses.
 */
public final class NativeFeature implements Feature {
    @Override
    public void beforeAnalysis(BeforeAnalysisAccess access) {
        access.registerSubtypeReachabilityHandler((unused, type) -> register(type), Object.class);
    }

    @Override
    public void duringSetup(DuringSetupAccess access) {
        NativeRules.INITIALISED_AT_RUN_TIME.stream()
                .map(access::findClassByName)
                .filter(Objects::nonNull)
                .forEach(RuntimeClassInitialization::initializeAtRunTime);
    }

    private static void register(Class<?> type) {
        if (type.isSynthetic() || !NativeRules.isReflected(type.getName())) {
            return;
        }
        RuntimeReflection.register(type);
        RuntimeReflection.registerAllDeclaredConstructors(type);
        RuntimeReflection.registerAllDeclaredMethods(type);
        RuntimeReflection.registerAllDeclaredFields(type);
        RuntimeReflection.registerAllRecordComponents(type);
        RuntimeReflection.registerAllPermittedSubclasses(type);
        // The calls above let members be listed, and these let them be used.
        RuntimeReflection.register(type.getDeclaredConstructors());
        RuntimeReflection.register(type.getDeclaredMethods());
        RuntimeReflection.register(type.getDeclaredFields());
    }
}

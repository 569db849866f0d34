package dev.assay.platform.engine.store;

import dev.assay.testkit.TestServers;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Makes this module a service with a schema of its own, on the test servers. */
public class Servers implements QuarkusTestResourceLifecycleManager {
    @Override
    public Map<String, String> start() {
        Map<String, String> settings = new HashMap<>();
        TestServers.shared()
                .newInstallation()
                .environment()
                .forEach((name, value) ->
                        settings.put(name.toLowerCase(Locale.ROOT).replace('_', '.'), value));
        settings.remove("quarkus.redis.hosts");
        return settings;
    }

    @Override
    public void stop() {}
}

package dev.assay.cli.stack;

import dev.assay.servers.Home;
import dev.assay.servers.Installation;
import dev.assay.servers.Programs;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** What a home's services run when its disk has room again, since Kafka and PostgreSQL may die of a full one. */
public final class RestartServers {
    private RestartServers() {}

    public static void main(String[] arguments) throws IOException {
        Settings settings = new Settings(Map.of("ASSAY_HOME", arguments[0]));
        new LocalStack(settings, Installation.current(), System.out::println).restartServers();
    }

    static List<String> command(Home home) {
        return List.of(
                Programs.java(),
                "-XX:-UsePerfData",
                "-Dassay.root=" + Installation.current().root(),
                "-cp",
                System.getProperty("java.class.path"),
                RestartServers.class.getName(),
                home.root().toString());
    }
}

package dev.assay.e2e.cluster;

import dev.assay.contracts.Service;
import dev.assay.testkit.ServiceProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;

/** One process of a service. */
public record Replica(Service service, ServiceProcess process) {
    /** Stops it without a word, as an overloaded node does. */
    public void freeze() {
        signal("STOP");
    }

    public void thaw() {
        signal("CONT");
    }

    /** Its CPU time and, on Linux, its peak memory so far. The manifests' resource requests come from these. */
    String usage() throws IOException {
        Duration cpu = process.handle().info().totalCpuDuration().orElse(Duration.ZERO);
        Path status = Path.of("/proc", Long.toString(process.handle().pid()), "status");
        try (Stream<String> lines = Files.exists(status) ? Files.lines(status) : Stream.empty()) {
            String peak =
                    lines.filter(line -> line.startsWith("VmHWM")).findFirst().orElse("");
            return "%s\t%s\tCPU %s ms\t%s"
                    .formatted(service.module(), process.url().getPort(), cpu.toMillis(), peak);
        }
    }

    private void signal(String name) {
        Commands.output("sh", "-c", "kill -s " + name + " " + process.handle().pid());
    }
}

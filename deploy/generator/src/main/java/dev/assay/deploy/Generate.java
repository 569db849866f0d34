package dev.assay.deploy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** Writes the files of {@code deploy} that follow from the topics, the services' channels and routes, and the alert rules. */
public final class Generate {
    private static final String HEADER = "# Written by deploy/generate. Do not edit.\n";
    private static final String RULES = """
            apiVersion: monitoring.coreos.com/v1
            kind: PrometheusRule
            metadata:
              name: assay
            spec:
            """;

    private Generate() {}

    public static void main(String[] arguments) throws IOException {
        Checkout checkout = new Checkout(Path.of(System.getProperty("assay.root", ".")));
        for (Map.Entry<String, String> file : files(checkout).entrySet()) {
            Files.writeString(checkout.root().resolve(file.getKey()), file.getValue());
        }
    }

    /** Each file's path and content. */
    static Map<String, String> files(Checkout checkout) {
        KafkaFiles kafka = new KafkaFiles(checkout.prefix());
        Routes routes = new Routes(checkout);
        Map<String, String> files = new TreeMap<>(Map.of(
                "deploy/k8s/base/ingress.yaml",
                routes.ingress(),
                "deploy/compose/routes.map",
                routes.proxyMap(),
                "deploy/k8s/components/kafka/topics.yaml",
                kafka.topics(),
                "deploy/k8s/components/kafka/users.yaml",
                kafka.users(),
                "deploy/k8s/overlays/existing/kafka-setup.sh",
                kafka.setupScript(),
                "deploy/k8s/components/autoscaling/lag.yaml",
                new Scalers(checkout).onLag(),
                "deploy/k8s/components/monitoring/rules.yaml",
                RULES + checkout.text("deploy/observability/rules.yaml").indent(2)));
        files.replaceAll((path, content) -> HEADER + content);
        return files;
    }
}

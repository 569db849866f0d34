package dev.assay.deploy;

import static java.util.stream.Collectors.joining;

import dev.assay.contracts.Service;
import java.util.Map;
import java.util.TreeMap;

/** Joins the services into one origin. What no other service claims goes to run-service, as the dashboard does. */
record Routes(Checkout checkout) {
    String ingress() {
        return """
                apiVersion: networking.k8s.io/v1
                kind: Ingress
                metadata:
                  name: assay
                  # Imports are large and slow, and event streams must not be held back. Other controllers have their own.
                  annotations:
                    nginx.ingress.kubernetes.io/proxy-body-size: "0"
                    nginx.ingress.kubernetes.io/proxy-request-buffering: "off"
                    nginx.ingress.kubernetes.io/proxy-buffering: "off"
                    nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
                spec:
                  tls:
                    - {hosts: [assay.example.com], secretName: assay-tls}
                  rules:
                    - host: assay.example.com
                      http:
                        paths:
                """
                + owners().entrySet().stream()
                        .map(route -> path(route.getKey(), route.getValue()))
                        .collect(joining())
                + path("/", Service.RUN);
    }

    /** The body of nginx's map from a path to its service. */
    String proxyMap() {
        return owners().entrySet().stream()
                        .map(route -> "~^%s(/|$) %s;\n"
                                .formatted(route.getKey(), route.getValue().shortName()))
                        .collect(joining())
                + "default run;\n";
    }

    private Map<String, Service> owners() {
        Map<String, Service> owners = new TreeMap<>();
        for (Service service : Service.values()) {
            for (String resource : checkout.resources(service)) {
                Service other = owners.put("/api/v1/" + resource, service);
                if (other != null) {
                    throw new IllegalStateException("both %s and %s serve /api/v1/%s, so no ingress can route it"
                            .formatted(other.module(), service.module(), resource));
                }
            }
        }
        owners.values().removeIf(Service.RUN::equals);
        return owners;
    }

    private static String path(String path, Service service) {
        return "          - {path: %s, pathType: Prefix, backend: {service: {name: assay-%s, port: {name: http}}}}\n"
                .formatted(path, service.shortName());
    }
}

package dev.assay.cli.models;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Json;
import dev.assay.contracts.inference.ModelCheck;
import dev.assay.contracts.inference.ModelInfo;
import dev.assay.contracts.inference.Price;
import dev.assay.reports.Table;
import dev.assay.reports.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The configured models, with their checks by name, if they were checked. */
record ModelList(List<ModelInfo> models, Map<String, ModelCheck> checks) {
    private static final String NONE = "-";

    List<String> failed() {
        return models.stream()
                .flatMap(model -> check(model).stream())
                .filter(check -> !check.ok())
                .map(ModelCheck::name)
                .toList();
    }

    String document() {
        ObjectNode document = Json.object();
        ArrayNode items = document.putArray("models");
        for (ModelInfo model : models) {
            ObjectNode item = items.addObject().setAll((ObjectNode) Json.tree(model));
            check(model).ifPresent(check -> item.set("check", Json.tree(check)));
        }
        return Json.write(document);
    }

    String text() {
        if (models.isEmpty()) {
            return "No models. Copy examples/models.yaml, and apply it with ./assay up --models FILE";
        }
        Table table =
                new Table("name", "provider", "model", ">rpm", ">tpm", ">at once", ">$/M in", ">$/M out", "check");
        for (ModelInfo model : models) {
            Price price = model.price();
            table.row(
                    model.name(),
                    model.provider(),
                    model.model(),
                    model.rpm() == null ? NONE : Text.count(model.rpm()),
                    model.tpm() == null ? NONE : Text.count(model.tpm()),
                    Text.count(model.concurrency()),
                    price == null ? NONE : price.input().toPlainString(),
                    price == null ? NONE : price.output().toPlainString(),
                    check(model)
                            .map(check -> check.ok() ? "ok, " + Text.count(check.latencyMs()) + " ms" : "FAILED")
                            .orElse(NONE));
        }
        String problems = models.stream()
                .flatMap(model ->
                        problem(model).map(problem -> "\n" + Text.line(model.name() + ": " + problem)).stream())
                .collect(Collectors.joining());
        return table.text(Integer.MAX_VALUE) + (problems.isEmpty() ? "" : "\n" + problems);
    }

    /** A failed check is the latest word. One that passed says nothing of the requests that wait. */
    private Optional<String> problem(ModelInfo model) {
        return check(model)
                .map(ModelCheck::problem)
                .or(() -> Optional.ofNullable(model.problem()))
                .or(() -> Optional.ofNullable(model.outage()).map(cause -> "its requests wait: " + cause));
    }

    private Optional<ModelCheck> check(ModelInfo model) {
        return Optional.ofNullable(checks.get(model.name()));
    }
}

package dev.assay.e2e.faults;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.run.Prompt;
import dev.assay.contracts.run.PromptPage;
import dev.assay.contracts.run.Receipt;
import dev.assay.e2e.faults.Evidence.Payment;
import dev.assay.e2e.pipeline.Api;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedQueue;

/** A user's system that fetches a run's prompts, and posts the same replies until it has a receipt for them. */
final class ExternalSubject {
    private final Api api;
    private final Queue<Payment> answered = new ConcurrentLinkedQueue<>();
    private final Queue<String> complaints = new ConcurrentLinkedQueue<>();
    private Batch owed;

    private record Batch(String run, int size, String replies) {}

    ExternalSubject(Api api) {
        this.api = api;
    }

    /** One step, which throws in an outage. What is owed is posted first, even if its run has ended meanwhile. */
    void serve(List<String> runs) {
        post();
        for (String run : runs) {
            List<Prompt> prompts = Json.read(Api.body(api.get("runs/" + run + "/prompts")), PromptPage.class)
                    .items();
            if (!prompts.isEmpty()) {
                owed = new Batch(
                        run,
                        prompts.size(),
                        Json.write(prompts.stream()
                                .map(prompt -> answer(run, prompt))
                                .toList()));
                post();
            }
        }
    }

    /** Each under an id of its own, so that no fault can excuse a prompt that came again after its receipt. */
    List<Payment> answered() {
        return List.copyOf(answered);
    }

    List<String> complaints() {
        return List.copyOf(complaints);
    }

    private ObjectNode answer(String run, Prompt prompt) {
        answered.add(new Payment(Workload.EXTERNAL, run + ":" + answered.size(), Ids.of(prompt), Instant.now()));
        return ((ObjectNode) Json.tree(prompt))
                .put("reply", Models.orders(prompt.messages(), new Random(Ids.seed(prompt))));
    }

    private void post() {
        if (owed == null) {
            return;
        }
        HttpResponse<String> response = api.post("runs/" + owed.run() + "/replies", "application/json", owed.replies());
        if (response.statusCode() >= 500) {
            throw new IllegalStateException(response.body());
        }
        if (response.statusCode() >= 300 || taken(Json.read(response.body(), Receipt.class)) != owed.size()) {
            complaints.add("%d replies to %s got %s".formatted(owed.size(), owed.run(), response.body()));
        }
        owed = null;
    }

    private static long taken(Receipt receipt) {
        return receipt.accepted() + receipt.repeated();
    }
}

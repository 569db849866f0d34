package dev.assay.platform.engine.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.assay.contracts.Topic;
import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.ModelInfo;
import dev.assay.contracts.inference.ModelKind;
import dev.assay.contracts.inference.Parameters;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Usage;
import dev.assay.platform.async.Workers;
import dev.assay.platform.engine.LaneId;
import dev.assay.platform.engine.Turn;
import dev.assay.platform.messaging.Event;
import dev.assay.platform.records.Allowance;
import dev.assay.platform.records.Caller;
import dev.assay.platform.records.InferenceRequest;
import dev.assay.platform.storage.Pages;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.smallrye.mutiny.Uni;
import io.vertx.core.buffer.Buffer;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
@QuarkusTestResource(Servers.class)
class StoredEngineTest {
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    @Inject
    SampleHost host;

    @BeforeEach
    void openWindows() {
        done(host.engine.open(Stream.of("first", "second")
                .map(name -> new ModelInfo(
                        name, "openai", name, ModelKind.CHAT, false, 2, null, null, Parameters.NONE, null, null, null))
                .toList()));
    }

    @Test
    void aTaskGoesOnOnlyWhenItsWholeRoundIsIn() {
        start("now");
        List<InferenceRequest> round =
                await().atMost(PATIENCE).until(() -> requestsOf("now"), requests -> requests.size() == 2);

        reply(round.get(1), "two");
        reply(round.get(1), "a repeat");
        assertThat(outcome("now")).isEmpty();
        reply(round.get(0), "one");
        reply(round.get(0), "a repeat");

        assertThat(outcome("now")).contains("one two");
    }

    @Test
    void aFaultInBeginningTasksCostsNoResult() {
        start("faulty");
        start("sound");
        List<InferenceRequest> both = await().atMost(PATIENCE)
                .until(
                        () -> Stream.concat(requestsOf("faulty").stream(), requestsOf("sound").stream())
                                .toList(),
                        requests -> requests.size() == 4);
        host.faulty.add("faulty");

        done(host.engine.accept(both.stream()
                .map(request -> request.replied(Reply.ofRule("yes")))
                .toList()));

        assertThat(outcome("faulty")).contains("yes yes");
        assertThat(outcome("sound")).contains("yes yes");
    }

    @Test
    void aClosedAccountIgnoresItsResults() {
        start("dropped");
        List<InferenceRequest> round =
                await().atMost(PATIENCE).until(() -> requestsOf("dropped"), requests -> requests.size() == 2);

        done(host.transaction(tx -> Accounts.close(tx, "dropped")));
        round.forEach(request -> reply(request, "late"));

        assertThat(outcome("dropped")).isEmpty();
    }

    @Test
    void aTransactionOutlastsTheLimitOnIdlenessWhileItsWorkerIsBusy() {
        done(host.transaction(tx -> tx.execute("set local idle_in_transaction_session_timeout = '15s'")
                .chain(() -> Workers.comingBack(
                        Uni.createFrom().voidItem().onItem().delayIt().by(Duration.ofSeconds(17))))
                .chain(() -> host.finish(tx, "slow", "done"))));

        assertThat(outcome("slow")).contains("done");
    }

    @Test
    void entitiesSqlAndEventsAreRolledBackTogether() {
        assertThatThrownBy(() -> done(host.transaction(tx -> {
                    tx.publish(request("undone"));
                    return host.finish(tx, "entity", "x")
                            .chain(() -> tx.execute("insert into {schema}.ending values ('sql', 'x')"))
                            .chain(() -> tx.execute("select 1 / 0"));
                })))
                .isInstanceOf(IllegalArgumentException.class);
        done(host.transaction(tx -> {
            tx.publish(request("kept"));
            return Uni.createFrom().voidItem();
        }));

        await().atMost(PATIENCE).until(() -> !requestsOf("kept").isEmpty());
        assertThat(requestsOf("undone")).isEmpty();
        assertThat(outcome("entity")).isEmpty();
        assertThat(outcome("sql")).isEmpty();
    }

    @Test
    void aPageThatAMigrationWritesIsReadLikeAnyOther() {
        Random random = new Random(3);
        // With its length, the first fills one block of the frame exactly.
        Stream.concat(
                        Stream.of(List.of("x".repeat((1 << 17) - 4))),
                        Stream.generate(() -> PagesTest.texts(random)).limit(60))
                .forEach(texts -> {
                    Buffer page = done(host.transaction(tx -> tx.one(
                            "select {schema}.page_of($1)", row -> row.page(0), (Object) texts.toArray(String[]::new))));
                    assertThat(Pages.unpack(page)).isEqualTo(texts);
                });
    }

    /** All have one key, so they arrive in order. */
    private static Event request(String owner) {
        Call call = new Call("first", List.of(), Parameters.NONE);
        return Event.of(
                Topic.INFERENCE_REQUESTS, "key", new InferenceRequest(owner, Caller.RUN, owner, call, false, 0));
    }

    private void start(String id) {
        done(host.transaction(tx -> Accounts.allow(tx, new Allowance(id, 1, false, null, false), Usage.NONE)
                .chain(() -> Workers.run(() -> host.turn(tx, new LaneId(id, 0), Turn.Input.NOTHING, true)))));
    }

    private List<InferenceRequest> requestsOf(String owner) {
        return host.requests.stream()
                .filter(request -> request.owner().equals(owner))
                .sorted(Comparator.comparing(request -> request.call().model()))
                .toList();
    }

    private void reply(InferenceRequest request, String text) {
        Reply reply = new Reply(text, null, Reply.Finish.COMPLETE, Usage.NONE, 0, null, false);
        done(host.engine.accept(List.of(request.replied(reply))));
    }

    private Optional<String> outcome(String note) {
        return done(host.transaction(
                tx -> tx.first("select outcome from {schema}.ending where note = $1", row -> row.text(0), note)));
    }

    private static <T> T done(Uni<T> work) {
        return work.await().atMost(PATIENCE);
    }
}

package dev.assay.e2e.gateway;

import static dev.assay.e2e.gateway.TestCaller.call;
import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Failure;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Parameters;
import dev.assay.contracts.inference.Reply;
import dev.assay.contracts.inference.Usage;
import dev.assay.e2e.provider.FakeModel;
import dev.assay.e2e.provider.FakeProvider;
import dev.assay.e2e.provider.Fault;
import dev.assay.platform.records.Caller;
import dev.assay.platform.records.InferenceRequest;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(OneGateway.Start.class)
class JournalTest {
    private final FakeProvider provider = OneGateway.get().provider;
    private final TestCaller caller = OneGateway.get().caller;

    @Test
    void aDuplicateIsAnsweredFromTheJournal() {
        FakeModel model = provider.model("journal")
                .replies(sent -> "答 " + UUID.randomUUID())
                .failsNext(Fault.BAD_REQUEST);
        List<InferenceRequest> requests = TestCaller.requests("journal", 20);

        List<InferenceResult> first = caller.ask(requests);

        assertThat(first)
                .filteredOn(result -> result.failedAs(Failure.Kind.FAILED))
                .hasSize(1);
        assertThat(caller.ask(requests)).isEqualTo(first);
        assertThat(model.counts().calls()).isEqualTo(20);
    }

    @Test
    void theCacheReusesAnEarlierRunsReplyOnlyWhenAskedAndOnlyForTheSameRequest() {
        provider.model("cache").replies(sent -> UUID.randomUUID().toString());
        Call call = call("cache", "Hi", Parameters.NONE);
        Reply first = ask("monday", call, false, 0).reply();

        Reply reused = ask("tuesday", call, true, 0).reply();

        assertThat(reused)
                .extracting(Reply::text, Reply::cached, Reply::usage)
                .containsExactly(first.text(), true, Usage.NONE);
        assertThat(List.of(
                        ask("monday", call, true, 0),
                        ask("tuesday", call, false, 0),
                        ask("tuesday", call, true, 1),
                        ask("tuesday", call("cache", "Hi", Parameters.NONE.withMaxTokens(99)), true, 0)))
                .noneMatch(result ->
                        result.reply().cached() || result.reply().text().equals(first.text()));
    }

    @Test
    void failuresAndEmptyBodiesAreNeverCached() {
        provider.model("uncached").failsNext(Fault.NO_CHOICES, Fault.BAD_REQUEST);
        Call call = call("uncached", "Hi", Parameters.NONE);

        assertThat(ask("monday", call, true, 0).failure()).isNotNull();
        assertThat(ask("tuesday", call, true, 0).reply())
                .extracting(Reply::text, Reply::cached)
                .containsExactly("OK", false);
    }

    private InferenceResult ask(String owner, Call call, boolean cache, int sample) {
        return caller.ask(new InferenceRequest(UUID.randomUUID().toString(), Caller.RUN, owner, call, cache, sample));
    }
}

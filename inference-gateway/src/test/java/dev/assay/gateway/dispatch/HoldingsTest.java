package dev.assay.gateway.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.contracts.inference.Call;
import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Parameters;
import dev.assay.gateway.models.Model;
import dev.assay.gateway.models.TestModels;
import dev.assay.gateway.shared.Journal;
import dev.assay.platform.records.Caller;
import dev.assay.platform.records.InferenceRequest;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HoldingsTest {
    private static final Model MODEL = TestModels.of("provider: openai, model: m, apiKeyEnv: KEY");

    @Test
    void aFullModelDropsOnlyItsOwnRequests() {
        Holdings held = new Holdings(Long.MAX_VALUE);

        long taken = IntStream.range(0, 20_000)
                .filter(i -> held.add(ticket("busy", i, "Hi"), 8))
                .count();

        assertThat(taken).isEqualTo(10_008);
        assertThat(held.add(ticket("other", 0, "Hi"), 8)).isTrue();
    }

    @Test
    void largePromptsFillAModelSoonerAndLeaveRoomWhenTheyGo() {
        Holdings held = new Holdings(1000);
        Ticket large = ticket("m", 0, "x".repeat(1000));

        assertThat(held.add(large, 8)).isTrue();
        assertThat(held.add(ticket("m", 1, "Hi"), 8)).isFalse();
        held.remove(large);
        assertThat(held.add(ticket("m", 1, "Hi"), 8)).isTrue();
    }

    private static Ticket ticket(String model, int number, String prompt) {
        Call call = new Call(model, List.of(Message.user(prompt)), Parameters.NONE);
        return new Ticket(
                new Journal.Entry(new InferenceRequest(model + number, Caller.RUN, "run", call, false, 0), ""), MODEL);
    }
}

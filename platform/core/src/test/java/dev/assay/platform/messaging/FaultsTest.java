package dev.assay.platform.messaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Topic;
import dev.assay.platform.async.Loops;
import dev.assay.platform.async.Workers;
import io.smallrye.mutiny.Uni;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FaultsTest {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    static Stream<Error> errors() {
        return Stream.of(new StackOverflowError(), new AssertionError("a bug"), new NoSuchMethodError("old jar"));
    }

    private static Supplier<String> throwing(Error error) {
        return () -> {
            throw error;
        };
    }

    @ParameterizedTest
    @MethodSource("errors")
    void anErrorInASuitesCodeBecomesACause(Error error) {
        assertThat(Faults.orElse(throwing(error), cause -> cause)).isEqualTo(error.toString());
    }

    @ParameterizedTest
    @MethodSource("errors")
    void anErrorOnAWorkerEndsItsWorkAndIsNoOutage(Error error) {
        Throwable failure = Workers.call(throwing(error))
                .onItemOrFailure()
                .transform((item, thrown) -> thrown)
                .await()
                .atMost(PATIENCE);

        assertThat(failure).isSameAs(error).matches(Faults::isInData);
    }

    @Test
    void whatPureCodeThrowsIsInTheDataButASourcesOutageIsNot() {
        assertThatThrownBy(() -> Faults.inData(() -> {
                    throw new IllegalStateException("no convergence");
                }))
                .matches(Faults::isInData)
                .hasMessageContaining("no convergence");
        assertThatThrownBy(() -> Faults.inData(() -> {
                    throw new UncheckedIOException(new IOException("refused"));
                }))
                .matches(failure -> !Faults.isInData(failure));
    }

    @Test
    void anItemThatThrowsAtOnceTakesNoOthersTurn() {
        List<Integer> done = new ArrayList<>();
        Uni<Void> all = Loops.eachDespiteFailures(
                List.of(0, 1), item -> Uni.createFrom().item(done.add(1 / item)));

        assertThatThrownBy(() -> all.await().atMost(PATIENCE)).isInstanceOf(ArithmeticException.class);
        assertThat(done).containsExactly(1);
    }

    @Test
    void anEventThatKafkaWouldRefuseCannotBeMade() {
        assertThat(Event.of(Topic.SCORES, "k", "价".repeat(346_000)).json()).hasSize(346_002);
        assertThatThrownBy(() -> Event.of(Topic.SCORES, "k", "价".repeat(347_000)))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("1 MiB");
        assertThatThrownBy(() -> Event.of(Topic.SCORES, "k".repeat(801), "")).isInstanceOf(BadInput.class);
    }
}

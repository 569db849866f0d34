package dev.assay.platform.engine;

import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.ModelInfo;
import dev.assay.platform.records.InferenceRequest;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is stored of one lane, within the transaction of its turn. */
public interface LaneStore {
    /**
     * A result whose round is not complete.
     *
     * @param solver as JSON, with the round's first call; otherwise empty
     */
    record Early(long task, @Nullable Exchange exchange, String solver) {}

    /** How many calls another lane has at the gateway for a model. */
    record Load(String model, String owner, long sent) {}

    /** Empty once it is closed. With {@code lock}, no other lane sends or charges until this turn ends. */
    Optional<Account> account(boolean lock);

    void charge(Account account);

    /** What the sent calls of the owner's other lanes may still cost. */
    Cost reservedElsewhere();

    List<Load> loadsElsewhere();

    Optional<ModelInfo> model(String name);

    /** Without bodies: every page with calls for the gateway, and any other that may hold one of these tasks. */
    List<CallPage> pages(Collection<Long> tasks);

    /** Without bodies: the page of this number or, for none, the first few that have nothing for the gateway. */
    List<CallPage> outsidePages(@Nullable Long number);

    void load(List<CallPage> pages);

    void save(List<CallPage> pages);

    void keepEarly(List<Early> results);

    List<Early> takeEarly(long task);

    void appendMessages(Map<Long, List<Message>> byTask);

    List<Message> takeMessages(long task);

    /** Sends a request whose result nothing waits for. */
    void sendOnce(InferenceRequest request);
}

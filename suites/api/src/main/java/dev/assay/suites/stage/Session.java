package dev.assay.suites.stage;

import dev.assay.contracts.inference.Message;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One past conversation with an investor, who speaks as the user. */
public record Session(@Nullable LocalDate date, List<Message> messages) {

    /** Each begins with a message of the user's, and runs up to the next one. */
    public List<List<Message>> exchanges() {
        List<List<Message>> exchanges = new ArrayList<>();
        for (Message message : messages) {
            if (exchanges.isEmpty() || message.role() == Message.Role.USER) {
                exchanges.add(new ArrayList<>());
            }
            exchanges.get(exchanges.size() - 1).add(message);
        }
        return exchanges;
    }
}

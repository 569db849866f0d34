package dev.assay.run.trials;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.assay.contracts.inference.InferenceResult;
import dev.assay.contracts.inference.Message;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A trial that awaits an external subject's reply, with all that it needs to go on from there. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Asking.Question.class, name = "question"),
    @JsonSubTypes.Type(value = Asking.Move.class, name = "move")
})
sealed interface Asking {
    Trial trial();

    int turn();

    /**
     * An item's prompt, or one of its follow-ups. They are asked one at a time, since a follow-up may give away the
     * gold of the question before it.
     *
     * @param answered with the first reply, once there is one
     * @param further the results of the follow-ups so far
     */
    record Question(Answered answered, List<InferenceResult> further) implements Asking {
        @Override
        public Trial trial() {
            return answered.trial();
        }

        @Override
        public int turn() {
            return answered.awaitsReply() ? 0 : 1 + further.size();
        }

        List<Message> messages() {
            return answered.awaitsReply()
                    ? answered.messages()
                    : FollowingUp.messages(answered, trial().unasked().get(further.size()));
        }

        Question with(InferenceResult result) {
            return answered.awaitsReply()
                    ? new Question(answered.with(result), List.of())
                    : new Question(
                            answered,
                            Stream.concat(further.stream(), Stream.of(result)).toList());
        }

        /** Empty while there is more to ask. */
        Optional<Answered> ended() {
            if (answered.awaitsReply()) {
                return Optional.empty();
            }
            if (!FollowingUp.isNeeded(answered)) {
                return Optional.of(answered);
            }
            return further.size() == trial().unasked().size()
                    ? Optional.of(FollowingUp.joined(answered, further))
                    : Optional.empty();
        }
    }

    /** A turn of an episode. */
    record Move(Playing playing, Playing.Progress progress) implements Asking {
        @Override
        public Trial trial() {
            return playing.trial();
        }

        @Override
        public int turn() {
            return progress.turns() - 1;
        }
    }
}

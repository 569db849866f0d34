package dev.assay.run.trials;

import dev.assay.contracts.Json;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;
import java.util.Optional;
import org.hibernate.LockMode;
import org.jspecify.annotations.Nullable;

/** One subject's trials in one run. */
@Entity
@Table(schema = "run", name = "lane")
public class Lane {
    /** In SQL, the first slot of lane {@code l} that can't be made yet, for want of its memory's recall. */
    static final String READY = """
            least(l.total, (select min(first_slot) from run.feeding f where f.run = l.run and f.subject = ''))""";

    @Id
    String id;

    String run;

    /** The subject's place in the plan. */
    int place;

    /** Null where no model is called: for a baseline, and in a run that rescores. */
    @Nullable
    String model;

    boolean named;

    /** Its trials are made by conversations, in no fixed order, and {@code next} only counts them. */
    boolean stateful;

    /** Its trials are episodes: {@code next} counts those begun, and its replies are counted call by call. */
    boolean episodic;

    long total;

    /** The first slot that has not been made into a trial. */
    long next;

    long answered;
    String replies;

    Lane() {}

    Lane(RunPlan plan, int place) {
        Participant subject = plan.subjects().get(place);
        this.id = id(plan.run(), subject.name());
        this.run = plan.run();
        this.place = place;
        this.model = subject.isModel() && !plan.rescores() ? subject.name() : null;
        this.named = subject.named();
        this.episodic = plan.unfolds() && !(plan.rescores() && named);
        this.stateful = subject.stateful() && !plan.rescores();
        this.total = plan.slots();
        this.replies = Json.write(Replies.NONE);
    }

    /** In the order of the plan's subjects; none until the run has its corpus. */
    public static Uni<List<Lane>> of(Tx tx, String run) {
        return tx.session()
                .createSelectionQuery("from Lane where run = :run order by place", Lane.class)
                .setParameter("run", run)
                .getResultList();
    }

    static Uni<Lane> lock(Tx tx, String run, String subject) {
        return tx.session().get(Lane.class, id(run, subject), LockMode.PESSIMISTIC_WRITE);
    }

    public String subject() {
        return id.substring(id(run, "").length());
    }

    public Optional<String> model() {
        return Optional.ofNullable(model);
    }

    public boolean named() {
        return named;
    }

    public long total() {
        return total;
    }

    public long answered() {
        return answered;
    }

    public Replies replies() {
        return Json.read(replies, Replies.class);
    }

    private static String id(String run, String subject) {
        return run + "/" + subject;
    }
}

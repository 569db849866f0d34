package dev.assay.run.trialstore;

import dev.assay.contracts.Json;
import dev.assay.platform.storage.Tx;
import dev.assay.run.trials.Participant;
import dev.assay.run.trials.Replies;
import dev.assay.run.trials.RunPlan;
import io.smallrye.mutiny.Uni;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One subject's trials in one run, or the clusters of one variant's memory. Its turns write it with SQL. */
@Entity
@Table(schema = "run", name = "lane")
public class Lane {
    @Id
    String id;

    String run;

    /** As {@link LaneContext} has it. */
    int place;

    /** Null where no model is called: for a baseline, and in a run that rescores. */
    @Nullable
    String model;

    boolean named;

    /** Its trials are made by conversations, in no fixed order. */
    boolean stateful;

    /** Its trials are episodes. */
    boolean episodic;

    long total;

    /** How many have begun. */
    long next;

    long answered;
    String replies;

    Lane() {}

    Lane(String run, String name, int place, long total) {
        this.id = id(run, name);
        this.run = run;
        this.place = place;
        this.total = total;
        this.replies = Json.write(Replies.NONE);
    }

    static Lane ofSubject(RunPlan plan, int place) {
        Participant subject = plan.subjects().get(place);
        Lane lane = new Lane(plan.run(), subject.name(), place, plan.slots());
        lane.model = subject.isModel() && !plan.rescores() ? subject.name() : null;
        lane.named = subject.named();
        lane.episodic = plan.unfolds();
        lane.stateful = plan.converses(subject);
        return lane;
    }

    /** Those of subjects, in the order of the plan; none until the run has its corpus. */
    public static Uni<List<Lane>> of(Tx tx, String run) {
        return tx.session()
                .createSelectionQuery("from Lane where run = :run and place >= 0 order by place", Lane.class)
                .setParameter("run", run)
                .getResultList();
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

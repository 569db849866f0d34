package dev.assay.run.corpora;

import dev.assay.contracts.Json;
import dev.assay.contracts.corpus.Manifest;
import dev.assay.contracts.inference.Usage;
import dev.assay.contracts.provenance.Generator;
import dev.assay.contracts.provenance.ModelUse;
import dev.assay.contracts.run.Progress;
import dev.assay.platform.records.Allowance;
import dev.assay.suites.stage.Planner;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The making of a corpus. Its row is locked by whatever changes it or its parts. */
@Entity
@Table(schema = "run", name = "build")
public class Build {
    public enum State {
        BUILDING,
        FROZEN,
        FAILED
    }

    @Id
    String id;

    @Enumerated(EnumType.STRING)
    State state;

    String manifest;
    int parts;
    int partsDone;
    long items;
    boolean callsModels;
    String allowance;
    String spent;

    @Nullable
    String halt;

    @Nullable
    String corpus;

    @Nullable
    String cause;

    Build() {}

    Build(Planner.Plan plan, Generator generator, Allowance allowance) {
        this.id = allowance.owner();
        this.state = State.BUILDING;
        this.manifest = Json.write(plan.manifest().with(plan.manifest().counts(), generator));
        this.parts = plan.parts().size();
        this.callsModels = !plan.models().isEmpty();
        this.allowance = Json.write(allowance);
        this.spent = Json.write(Usage.NONE);
    }

    public State state() {
        return state;
    }

    public Manifest manifest() {
        return Json.read(manifest, Manifest.class);
    }

    public boolean callsModels() {
        return callsModels;
    }

    public Progress progress() {
        return state == State.FROZEN ? new Progress("items", items, items) : new Progress("parts", partsDone, parts);
    }

    public Usage spent() {
        return Json.read(spent, Usage.class);
    }

    /** Why its calls can't go on under the present allowance. */
    public Optional<String> halt() {
        return Optional.ofNullable(halt);
    }

    public String corpus() {
        return Objects.requireNonNull(corpus, "only a frozen build has a corpus");
    }

    public String cause() {
        return Objects.requireNonNull(cause, "only a failed build has a cause");
    }

    Allowance allowance() {
        return Json.read(allowance, Allowance.class);
    }

    /** Reports hold running totals and come in any order, so the greatest is the latest. */
    void noteSpent(Usage reported) {
        if (reported.tokens() > spent().tokens()) {
            spent = Json.write(reported);
        }
    }

    void count(Map<String, Long> more) {
        Manifest old = manifest();
        Map<String, Long> counts = new TreeMap<>(old.counts());
        more.forEach((name, count) -> counts.merge(name, count, Long::sum));
        manifest = Json.write(old.with(counts, old.generator()));
    }

    void noteModels(List<ModelUse> models) {
        Manifest old = manifest();
        Generator generator = old.generator();
        manifest = Json.write(old.with(old.counts(), generator == null ? null : generator.with(models)));
    }
}

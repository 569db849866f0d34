package dev.assay.dialogue.parts;

import dev.assay.contracts.Json;
import dev.assay.contracts.provenance.ModelUse;
import dev.assay.platform.async.Loops;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import java.util.List;
import java.util.Set;

/** The models that have answered for each open build, which its corpus's manifest will name. */
final class BuildModels {
    private BuildModels() {}

    static Uni<Void> add(Tx tx, String build, Set<ModelUse> models) {
        return Loops.each(
                models, use -> tx.execute("""
                        insert into dialogue.build_model select $1, $2, $3 from dialogue.build_model
                        where build = $1 and name = $2
                        having count(*) filter (where body = $3) = 0 and count(*) < $4::bigint""", build, use.name(), Json.write(use), (long) ModelUse.MOST_VERSIONS));
    }

    static Uni<List<ModelUse>> of(Tx tx, String build) {
        return tx.list(
                "select distinct body from dialogue.build_model where build = $1",
                row -> row.json(0, ModelUse.class),
                build);
    }

    static Uni<Void> drop(Tx tx, String build) {
        return tx.execute("delete from dialogue.build_model where build = $1", build);
    }
}

package dev.assay.platform.source;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Names;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.contracts.source.SourceKind;
import dev.assay.platform.async.Workers;
import dev.assay.platform.storage.Store;
import dev.assay.platform.storage.Tx;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.NotFoundException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** The named, versioned sources of one kind. */
public final class Sources<V extends SourceVersion> {
    private final Store store;
    private final SourceKind kind;
    private final Class<V> entity;
    private final Supplier<V> blank;

    public Sources(Store store, SourceKind kind, Class<V> entity, Supplier<V> blank) {
        this.store = store;
        this.kind = kind;
        this.entity = entity;
        this.blank = blank;
    }

    /** Writes the rows of a version, with {@code source} in their column of that name. */
    public interface Loader {
        Uni<Content> run(Tx tx, long source);
    }

    /** Makes a version of what the loader writes: 201. If the latest version holds the same, nothing is kept: 200. */
    public Uni<RestResponse<SourceInfo>> save(String name, Loader loader) {
        Names.require(kind.word() + " name", name);
        Uni<RestResponse<SourceInfo>> saving = store.transaction(tx ->
                        // A pass over a large file keeps the connection idle, but no lock is held yet.
                        tx.execute("set local idle_in_transaction_session_timeout = '30min'")
                                .chain(() -> tx.one("select nextval('{schema}.source_ids')", row -> row.number(0)))
                                .chain(id -> loader.run(tx, id).chain(content -> addVersion(tx, id, name, content))))
                .map(info -> RestResponse.status(RestResponse.Status.CREATED, info))
                .onFailure(Unchanged.class)
                .recoverWithItem(unchanged -> RestResponse.ok(unchanged.latest));
        return Workers.uncancellable(saving);
    }

    public Uni<List<SourceInfo>> list() {
        return store.transaction(this::latestVersions);
    }

    public Uni<SourceInfo> latest(String name) {
        return store.transaction(tx -> require(tx, name, null)).map(found -> found.info(kind));
    }

    /** Reads a version, by default the latest. */
    public <T> Uni<T> read(String name, @Nullable String version, BiFunction<Tx, V, Uni<T>> reader) {
        Long number = QueryParameters.number("version", version, 1);
        return store.transaction(tx -> require(tx, name, number).chain(found -> reader.apply(tx, found)));
    }

    private Uni<SourceInfo> addVersion(Tx tx, long id, String name, Content content) {
        String digest = "sha256:" + content.digest();
        return tx.execute("set local idle_in_transaction_session_timeout to default")
                .chain(() -> tx.execute("select pg_advisory_xact_lock($1)", Ids.seed("source", kind, name)))
                .chain(() -> find(tx, name, null))
                .chain(found -> {
                    Optional<SourceInfo> latest = found.map(version -> version.info(kind));
                    if (latest.isPresent() && latest.get().digest().equals(digest)) {
                        throw new Unchanged(latest.get());
                    }
                    int number = latest.map(SourceInfo::version).orElse(0) + 1;
                    SourceInfo info = new SourceInfo(
                            kind,
                            name,
                            number,
                            digest,
                            content.rows(),
                            content.summary(),
                            Instant.now().truncatedTo(ChronoUnit.MILLIS));
                    V version = blank.get();
                    version.describe(id, info);
                    return tx.session().insert(version).replaceWith(info);
                });
    }

    private Uni<V> require(Tx tx, String name, @Nullable Long version) {
        return find(tx, Names.require(kind.word() + " name", name), version)
                .chain(found -> found.isPresent()
                        ? Uni.createFrom().item(found.get())
                        : latestVersions(tx).map(known -> {
                            throw new NotFoundException(absence(name, version, known));
                        }));
    }

    private String absence(String name, @Nullable Long version, List<SourceInfo> known) {
        for (SourceInfo source : known) {
            if (source.name().equals(name)) {
                return kind.word() + " '" + name + "' has no version " + version + "; the latest is "
                        + source.version();
            }
        }
        String command = "./assay import " + kind.word() + " FILE --name " + name;
        if (known.isEmpty()) {
            return "unknown " + kind.word() + " '" + name + "'; import with: " + command;
        }
        List<String> names = known.stream().map(SourceInfo::name).toList();
        return BadInput.unknown(kind.word(), name, names).getMessage() + " Or import with: " + command;
    }

    private Uni<Optional<V>> find(Tx tx, String name, @Nullable Long version) {
        String which = version == null ? "" : " and version = " + Math.min(version, Integer.MAX_VALUE);
        return tx.session()
                .createSelectionQuery(
                        "from " + entity.getName() + " where kind = :kind and name = :name" + which
                                + " order by version desc",
                        entity)
                .setParameter("kind", kind.word())
                .setParameter("name", name)
                .setMaxResults(1)
                .getResultList()
                .map(versions -> versions.stream().findFirst());
    }

    private Uni<List<SourceInfo>> latestVersions(Tx tx) {
        return tx.session()
                .createSelectionQuery(
                        "from %1$s v where v.kind = :kind and v.version = (select max(w.version) from %1$s w where w.kind = v.kind and w.name = v.name) order by v.name"
                                .formatted(entity.getName()),
                        entity)
                .setParameter("kind", kind.word())
                .getResultList()
                .map(versions ->
                        versions.stream().map(version -> version.info(kind)).toList());
    }

    /** Rolls back the rows of an import that brought nothing new. */
    private static final class Unchanged extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final transient SourceInfo latest;

        Unchanged(SourceInfo latest) {
            this.latest = latest;
        }
    }
}

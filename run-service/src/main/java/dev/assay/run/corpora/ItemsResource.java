package dev.assay.run.corpora;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.Page;
import dev.assay.contracts.corpus.ItemRow;
import dev.assay.contracts.corpus.ItemView;
import dev.assay.platform.source.QueryParameters;
import dev.assay.run.RunStore;
import dev.assay.suites.stage.Context;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** A corpus's items. An id may hold slashes, so it goes in the query. */
@Path("/api/v1/corpora")
@Produces(MediaType.APPLICATION_JSON)
public class ItemsResource {
    private static final int LARGEST_PAGE = 200;

    private final RunStore store;

    ItemsResource(RunStore store) {
        this.store = store;
    }

    @GET
    @Path("{corpus}/items")
    @Operation(summary = "List a corpus's items in the order of their ids")
    public Uni<Page<ItemRow>> listItems(
            @RestPath String corpus, @RestQuery @Nullable String after, @RestQuery @Nullable String limit) {
        int size = QueryParameters.limit(limit, LARGEST_PAGE);
        String from = after == null ? "" : after;
        return store.transaction(
                        tx -> Corpus.at(tx, corpus).chain(found -> Lines.items(tx, found.build, from, size + 1L)))
                .map(lines -> new Page<>(
                        Lines.stored(lines).stream()
                                .limit(size)
                                .map(item -> new ItemRow(item.id(), item.cluster(), item.tags(), item.scorer()))
                                .toList(),
                        lines.size() > size ? lines.get(size - 1).key() : null));
    }

    @GET
    @Path("{corpus}/item")
    @Operation(summary = "Give one item, with its gold and the content of its blocks")
    public Uni<ItemView> showItem(@RestPath String corpus, @RestQuery @Nullable String id) {
        if (id == null) {
            throw new BadInput("name the item, as in ?id=ID");
        }
        return store.transaction(tx -> Corpus.at(tx, corpus).chain(found -> Audits.item(tx, found, id)))
                .map(item -> new ItemView(
                        item.id(),
                        item.cluster(),
                        item.tags(),
                        item.scorer(),
                        item.gold(),
                        blocks(item.context()),
                        blocks(item.origin())));
    }

    private static List<ItemView.Block> blocks(Context context) {
        return context.blocks().stream()
                .map(block -> new ItemView.Block(block.name(), block.content()))
                .toList();
    }
}

package dev.assay.platform.http;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.assay.contracts.Page;
import dev.assay.contracts.Service;
import dev.assay.contracts.Urls;
import dev.assay.contracts.deletion.Copy;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.contracts.source.SourceKind;
import jakarta.inject.Singleton;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the services know of each other's sources. Calls block. */
@Singleton
public class SourceCatalogue {
    private final ServiceClient client;

    SourceCatalogue(ServiceClient client) {
        this.client = client;
    }

    public List<SourceInfo> versions(SourceKind kind) {
        return client.get(kind.owner().shortName(), kind.path() + "?allVersions=true", new TypeReference<>() {});
    }

    /** Of one version, or of all. */
    public List<Copy> copies(SourceKind kind, String name, @Nullable Long version) {
        String path = "sources/-/copies?kind=" + kind.word() + Urls.parameter("name", name)
                + Urls.parameter("version", version);
        return client.get(Service.RUN.shortName(), path, new TypeReference<Page<Copy>>() {})
                .items();
    }
}

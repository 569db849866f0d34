package dev.assay.contracts.provenance;

import dev.assay.contracts.Json;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * What built a corpus. The corpus's hash does not cover it.
 *
 * @param assay the version of Assay
 * @param version that of the suite's generator
 * @param models those that answered during the build
 */
public record Generator(String assay, int version, List<ModelUse> models) {
    public Generator with(List<ModelUse> more) {
        return new Generator(
                assay,
                version,
                Stream.concat(models.stream(), more.stream())
                        .distinct()
                        .sorted(Comparator.comparing(Json::write))
                        .toList());
    }
}

package dev.assay.cli.sources;

import dev.assay.contracts.Urls;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** For each command that uploads a user's files. */
public final class EncodingOption {
    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The text files' encoding, such as gbk or windows-1252, where it is not detected rightly.")
    private @Nullable String encoding;

    /** A route or a query, with the parameter if it was given. */
    public String addTo(String route) {
        return encoding == null
                ? route
                : route + (route.contains("?") ? "&" : "?") + "encoding=" + Urls.encode(encoding);
    }
}

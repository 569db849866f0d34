package dev.assay.platform.config;

import static dev.assay.contracts.BadInput.refuseIf;

import dev.assay.contracts.BadInput;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Refuses mistakes in the operator's configuration. */
final class Checks {
    private Checks() {}

    /** A key that would be ignored is a mistake. */
    static void only(boolean allowed, String where, String keys, @Nullable Object... values) {
        refuseIf(!allowed && Arrays.stream(values).anyMatch(Objects::nonNull), keys + " go only with " + where);
    }

    static Duration duration(String key, @Nullable String text, Duration otherwise) {
        refuseIf(text != null && !text.matches("\\d{1,6}[smh]"), key + " must be a time such as 90s, 15m or 1h");
        return text == null ? otherwise : Duration.parse("PT" + text);
    }

    static void url(String key, @Nullable String text) {
        String advice = key + " must be a URL such as https://host/path, without a password";
        try {
            URI url = text == null ? null : new URI(text);
            refuseIf(
                    url != null
                            && (!String.valueOf(url.getScheme()).matches("https?")
                                    || url.getHost() == null
                                    || url.getUserInfo() != null
                                    || url.getPort() > 65_535),
                    advice);
        } catch (URISyntaxException quotesTheUrl) {
            throw new BadInput(advice);
        }
    }
}

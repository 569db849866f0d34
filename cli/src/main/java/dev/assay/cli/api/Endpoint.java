package dev.assay.cli.api;

import dev.assay.cli.stack.LocalStack;
import dev.assay.cli.stack.Settings;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.status.Disk;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Optional;

/** Where the API is: at ASSAY_URL, or else in the home's own stack. */
public record Endpoint(Settings settings, LocalStack stack) {
    public boolean isLocal() {
        return settings.variable("ASSAY_URL").isEmpty();
    }

    /** Looked up for each request, because a stack may come back on another port. */
    String url() throws IOException {
        Optional<String> given = settings.variable("ASSAY_URL");
        if (given.isPresent()) {
            return checked(given.get().strip()).replaceAll("/+$", "");
        }
        return stack.url()
                .orElseThrow(() -> new Unavailable("Assay is not up in " + stack.home() + "; run ./assay up", false))
                .toString();
    }

    Optional<String> token() {
        Optional<String> token = settings.variable("ASSAY_TOKEN").map(String::strip);
        if (token.isPresent() && !token.get().matches("\\p{Graph}+")) {
            throw new BadInput("ASSAY_TOKEN holds a character that a token cannot have");
        }
        return token;
    }

    String remedy() {
        return new Disk(stack.home()).trouble().isPresent()
                ? "Nothing is lost, and runs go on by themselves once there is room."
                : "Nothing is lost. Run ./assay up to start what is not running.";
    }

    String advice() {
        return isLocal() ? new Disk(stack.home()).trouble().orElse("run ./assay up") : "check ASSAY_URL";
    }

    private static String checked(String url) {
        String complaint = "ASSAY_URL must be an address such as https://assay.example.com, not '" + url + "'";
        try {
            if (!url.matches("https?://[^?#]+") || new URI(url).getHost() == null) {
                throw new BadInput(complaint);
            }
            return url;
        } catch (URISyntaxException e) {
            throw new BadInput(complaint, e);
        }
    }
}

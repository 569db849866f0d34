package dev.assay.platform.access;

import jakarta.ws.rs.ForbiddenException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What stands in for tokens on one's own machine: only its programs get in, and no web page from elsewhere. */
final class Loopback {
    /** Any port, since a tunnel may change it. */
    private static final Pattern OWN_HOST =
            Pattern.compile("(?i)(?:localhost|127(?:\\.[0-9]{1,3}){3}|\\[::1])(?::[0-9]{1,5})?");

    private Loopback() {}

    static void requireListener(String host) {
        if (!isLoopback(host)) {
            throw new IllegalStateException("Assay will not listen on " + host + " without access control; set"
                    + " ASSAY_AUTH_TOKENS_FILE or ASSAY_AUTH_OIDC_ISSUER, or listen on 127.0.0.1");
        }
    }

    /** A page can point its own name at 127.0.0.1, which shows in Host, or post across sites, which shows in Origin. */
    static void requireOwn(@Nullable String host, @Nullable String origin) {
        if (host == null || !OWN_HOST.matcher(host).matches()) {
            throw new ForbiddenException("without tokens, Assay answers only as localhost or 127.0.0.1, not as '"
                    + (host == null ? "" : host) + "'");
        }
        if (origin != null && !origin.equalsIgnoreCase("http://" + host)) {
            throw new ForbiddenException("without tokens, Assay answers no page from '" + origin + "'");
        }
    }

    private static boolean isLoopback(String host) {
        try {
            return InetAddress.getByName(host).isLoopbackAddress();
        } catch (UnknownHostException e) {
            return false;
        }
    }
}

package dev.assay.platform.config;

import dev.assay.contracts.BadInput;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Signs as Standard Webhooks does with a shared secret. */
public final class WebhookSigner {
    private static final String ALGORITHM = "HmacSHA256";
    private static final String PREFIX = "whsec_";
    private static final int SHORTEST_KEY = 24;
    private static final String ADVICE = "a secret must be " + PREFIX + " and at least " + SHORTEST_KEY
            + " bytes in Base64; make one with: echo " + PREFIX + "$(openssl rand -base64 32)";

    private final List<SecretKeySpec> keys;

    private WebhookSigner(List<SecretKeySpec> keys) {
        this.keys = keys;
    }

    /** Takes one secret, or several apart by white space while a receiver moves from one to the next. */
    public static WebhookSigner of(String secrets) {
        return new WebhookSigner(Stream.of(secrets.strip().split("\\s+", -1))
                .map(WebhookSigner::key)
                .toList());
    }

    /** The value of the header {@code webhook-signature}. */
    public String sign(String id, long epochSeconds, String body) {
        byte[] content = (id + "." + epochSeconds + "." + body).getBytes(StandardCharsets.UTF_8);
        return keys.stream()
                .map(key -> "v1," + Base64.getEncoder().encodeToString(mac(key).doFinal(content)))
                .collect(Collectors.joining(" "));
    }

    private static Mac mac(SecretKeySpec key) {
        try {
            Mac mac = Mac.getInstance(ALGORITHM);
            mac.init(key);
            return mac;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("every JVM has " + ALGORITHM, e);
        }
    }

    private static SecretKeySpec key(String secret) {
        byte[] key;
        try {
            key = Base64.getDecoder().decode(secret.startsWith(PREFIX) ? secret.substring(PREFIX.length()) : "");
        } catch (IllegalArgumentException quotesTheSecret) {
            throw new BadInput(ADVICE);
        }
        if (key.length < SHORTEST_KEY) {
            throw new BadInput(ADVICE);
        }
        return new SecretKeySpec(key, ALGORITHM);
    }
}

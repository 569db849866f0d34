package dev.assay.gateway.models;

import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The values that must not leave the gateway, whoever repeats them. */
public final class Secrets {
    private static final Pattern SECRET_NAME = Pattern.compile("(?i)key|token|auth|secret|pass|sig|cookie|code");
    private static final String MASK = "[secret]";

    /** Local servers are given dummy keys such as EMPTY. Masking such a word in an answer would change its score. */
    private static final int SHORTEST_IN_ANSWERS = 12;

    private static final int SHORTEST_IN_ERRORS = 4;

    private final List<String> spellings;

    private Secrets(Stream<String> values) {
        spellings = values.distinct()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
    }

    /** The variables' values, and those of headers and query parameters whose names suggest a secret. */
    static Secrets of(Collection<String> variables, Map<String, String> headers, URI url, @Nullable URI proxy) {
        List<String> values = new ArrayList<>(variables);
        headers.forEach((name, value) -> {
            if (SECRET_NAME.matcher(name).find()) {
                values.add(value.replaceFirst("(?i)^(Bearer|Basic) +", ""));
            }
        });
        for (String pair : Objects.requireNonNullElse(url.getRawQuery(), "").split("&", -1)) {
            String[] parts = pair.split("=", 2);
            if (parts.length == 2 && SECRET_NAME.matcher(parts[0]).find()) {
                values.add(parts[1]);
                values.add(URLDecoder.decode(parts[1], StandardCharsets.UTF_8));
            }
        }
        if (proxy != null && proxy.getUserInfo() != null) {
            values.add(proxy.getUserInfo().replaceFirst("^[^:]*:", ""));
        }
        return new Secrets(values.stream().flatMap(Secrets::spellingsOf));
    }

    public Secrets and(String key) {
        return new Secrets(Stream.concat(spellings.stream(), spellingsOf(key)));
    }

    public String maskError(String text) {
        return mask(text, SHORTEST_IN_ERRORS);
    }

    public String maskAnswer(String text) {
        return mask(text, SHORTEST_IN_ANSWERS);
    }

    private String mask(String text, int shortest) {
        String masked = text;
        for (String secret : spellings) {
            if (secret.length() >= shortest) {
                masked = masked.replace(secret, MASK);
            }
        }
        return masked;
    }

    private static Stream<String> spellingsOf(String value) {
        return Stream.of(value, URLEncoder.encode(value, StandardCharsets.UTF_8), value.replace("/", "\\/"));
    }
}

package dev.assay.platform.config;

import com.fasterxml.jackson.databind.JsonNode;
import dev.assay.contracts.BadInput;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.contracts.access.Identity;
import dev.assay.contracts.access.Role;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The operator's list of API tokens. A name may have several, so that one can be replaced without a gap. */
public record TokensFile(List<Entry> tokens) {
    private static final Pattern TOKEN = Pattern.compile("\\p{Graph}{16,}");
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}._@+-]{0,99}");
    private static final int RANDOM_BYTES = 32;

    public record Entry(
            String name,
            Role role,
            @Nullable String token,
            @Nullable String sha256) {
        public Entry {
            if (!NAME.matcher(name).matches()) {
                throw new BadInput("name '" + name + "' must start with a letter or digit and hold at most 100"
                        + " letters, digits and any of . _ @ + -");
            }
            if (List.of(Identity.LOCAL.name(), Identity.SERVICE.name()).contains(name)) {
                throw new BadInput("the name '" + name + "' is Assay's own; choose another");
            }
            if ((token == null) == (sha256 == null)) {
                throw new BadInput("give " + name + " either a token or its sha256");
            }
            if (token != null) {
                requireStrong("the token of " + name, token);
            } else if (!Objects.requireNonNull(sha256).matches("\\p{XDigit}{64}")) {
                throw new BadInput("the sha256 of " + name + " must be 64 hexadecimal digits");
            }
        }

        String hash() {
            return token == null ? Objects.requireNonNull(sha256).toLowerCase(Locale.ROOT) : Ids.sha256(token);
        }

        @Override
        public String toString() {
            return name + " (" + role.word() + ")";
        }
    }

    public static TokensFile parse(String yaml, String where) {
        JsonNode file = Documents.parse(yaml, where);
        // Deleting the last token leaves the bare key, and must revoke it.
        return file.size() == 1 && file.path("tokens").isNull()
                ? new TokensFile(List.of())
                : Documents.read(file, TokensFile.class, where);
    }

    /**
     * What a file with a mistake leaves of the last good one's identities: those whose entries are still there, and
     * right. So a mistake on one line never keeps a token that another line has revoked.
     */
    public static Map<String, Identity> surviving(Map<String, Identity> lastGood, String yaml) {
        Map<String, Identity> kept = new HashMap<>();
        for (JsonNode entry : unlessMistaken(() -> Documents.parse(yaml, ""))
                .orElse(Json.object())
                .path("tokens")) {
            unlessMistaken(() -> Documents.read(entry, Entry.class, ""))
                    .ifPresent(sound -> kept.put(sound.hash(), new Identity(sound.name(), sound.role())));
        }
        kept.entrySet().retainAll(lastGood.entrySet());
        return kept;
    }

    private static <T> Optional<T> unlessMistaken(Supplier<T> reading) {
        try {
            return Optional.ofNullable(reading.get());
        } catch (BadInput mistake) {
            return Optional.empty();
        }
    }

    /** The prefix lets a scanner of secrets recognise one. */
    public static String newToken() {
        byte[] bytes = new byte[RANDOM_BYTES];
        new SecureRandom().nextBytes(bytes);
        return "assay_" + HexFormat.of().formatHex(bytes);
    }

    public static String requireStrong(String what, String token) {
        if (!TOKEN.matcher(token).matches()) {
            throw new BadInput(what + " must be 16 or more ASCII characters without spaces; `assay token` makes one");
        }
        return token;
    }

    /** By the SHA-256 of each token: the time that a look-up takes then tells nothing about the tokens. */
    public Map<String, Identity> identities() {
        Map<String, Identity> identities = new HashMap<>();
        for (Entry entry : tokens) {
            Identity earlier = identities.put(entry.hash(), new Identity(entry.name(), entry.role()));
            if (earlier != null) {
                throw new BadInput(earlier.name() + " and " + entry.name() + " have the same token");
            }
        }
        return identities;
    }
}

package dev.assay.gateway.shared;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** A Lua script for Redis. It gets the prefix of all keys as {@code prefix} and this replica's id as {@code me}. */
public record Script(String source, String sha1) {
    private static final String PREAMBLE = """
            local prefix, me = ARGV[1], ARGV[2]
            local taken = 2
            local function take() taken = taken + 1; return ARGV[taken] end
            local function number() return tonumber(take()) end
            local function more() return taken < #ARGV end
            local function alive(replica) return redis.call('EXISTS', prefix .. 'replica:' .. replica) == 1 end
            """;

    /** The body reads its arguments in order, with {@code take()} and {@code number()}, while {@code more()}. */
    public static Script of(String body) {
        String source = PREAMBLE + body;
        try {
            byte[] digest = MessageDigest.getInstance("SHA-1").digest(source.getBytes(StandardCharsets.UTF_8));
            return new Script(source, HexFormat.of().formatHex(digest));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-1", e);
        }
    }
}

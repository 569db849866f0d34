package dev.assay.contracts;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Ids that derive from content, so that work done twice is counted once. */
public final class Ids {
    private Ids() {}

    /** 128 bits in hex. Each part is hashed with its length, so ("ab", "c") differs from ("a", "bc"). */
    public static String of(Object... parts) {
        return HexFormat.of().formatHex(hash(parts), 0, 16);
    }

    /** A seed for one use of randomness, independent of the seed for any other parts. */
    public static long seed(Object... parts) {
        return ByteBuffer.wrap(hash(parts)).getLong();
    }

    /** Eight hex digits that tell texts apart for a reader, and are too few to give one away. */
    public static String fingerprint(String text) {
        return of(text).substring(0, 8);
    }

    public static String sha256(String text) {
        return HexFormat.of().formatHex(newSha256().digest(text.getBytes(StandardCharsets.UTF_8)));
    }

    public static MessageDigest newSha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JVM has SHA-256", e);
        }
    }

    private static byte[] hash(Object... parts) {
        MessageDigest digest = newSha256();
        for (Object part : parts) {
            byte[] bytes = part.toString().getBytes(StandardCharsets.UTF_8);
            digest.update(
                    ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
            digest.update(bytes);
        }
        return digest.digest();
    }
}

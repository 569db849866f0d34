package dev.assay.contracts.inference;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;

/** A text's vector, as little-endian 32-bit floats in Base64: under half the size of a list of JSON numbers. */
public record Embedding(String base64) {

    public static Embedding of(float... values) {
        ByteBuffer bytes = ByteBuffer.allocate(values.length * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        return new Embedding(Base64.getEncoder().encodeToString(bytes.array()));
    }

    public float[] values() {
        byte[] bytes = Base64.getDecoder().decode(base64);
        float[] values = new float[bytes.length / Float.BYTES];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(values);
        return values;
    }
}

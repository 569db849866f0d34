package dev.assay.platform.tables;

import io.airlift.compress.Decompressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.snappy.SnappyDecompressor;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.GZIPInputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;

/** Decompresses pages in plain Java. Parquet's own codecs are found by reflection, and its gzip needs Hadoop. */
final class ParquetCodecs implements CompressionCodecFactory {
    @Override
    public BytesInputDecompressor getDecompressor(CompressionCodecName codec) {
        return switch (codec) {
            case UNCOMPRESSED -> (Pages) (page, size) -> page;
            case SNAPPY -> with(new SnappyDecompressor());
            case ZSTD -> with(new ZstdDecompressor());
            case LZ4_RAW -> with(new Lz4Decompressor());
            case GZIP ->
                (Pages) (page, size) -> {
                    try (InputStream plain = new GZIPInputStream(page.toInputStream())) {
                        return BytesInput.from(plain.readNBytes(size));
                    }
                };
            default ->
                throw new UnsupportedOperationException(
                        "its compression, " + codec + ", can't be read; write it with snappy, zstd or gzip");
        };
    }

    @Override
    public BytesInputCompressor getCompressor(CompressionCodecName codec) {
        throw new UnsupportedOperationException("Assay writes no Parquet");
    }

    @Override
    public void release() {}

    private static Pages with(Decompressor decompressor) {
        return (page, size) -> {
            byte[] packed = page.toInputStream().readAllBytes();
            byte[] plain = new byte[size];
            return BytesInput.from(plain, 0, decompressor.decompress(packed, 0, packed.length, plain, 0, size));
        };
    }

    private interface Pages extends BytesInputDecompressor {
        @Override
        default void decompress(ByteBuffer input, int packedSize, ByteBuffer output, int size) {
            throw new IllegalStateException("pages are read on the heap");
        }

        @Override
        default void release() {}
    }
}

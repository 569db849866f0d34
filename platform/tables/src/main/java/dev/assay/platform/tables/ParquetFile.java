package dev.assay.platform.tables;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.function.BiConsumer;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.example.data.Group;
import org.apache.parquet.example.data.simple.convert.GroupRecordConverter;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.io.ColumnIOFactory;
import org.apache.parquet.io.LocalInputFile;
import org.apache.parquet.io.RecordReader;
import org.apache.parquet.schema.MessageType;

/** Reads Parquet one row group at a time. A row's line is its number, from 1. */
public final class ParquetFile {
    private ParquetFile() {}

    public static boolean is(InputFile file) {
        try (InputStream bytes = Files.newInputStream(file.path())) {
            return new String(bytes.readNBytes(5), StandardCharsets.ISO_8859_1).equals("PAR1\u0015")
                    || file.name().matches("(?i).*\\.parquet");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void forEach(InputFile file, BiConsumer<Origin, ObjectNode> rows) {
        ParquetReadOptions options = ParquetReadOptions.builder(new PlainParquetConfiguration())
                .withCodecFactory(new ParquetCodecs())
                .usePageChecksumVerification()
                .build();
        try (ParquetFileReader reader =
                reading(file, () -> ParquetFileReader.open(new LocalInputFile(file.path()), options))) {
            long most = Runtime.getRuntime().maxMemory() / 3;
            if (reader.getRowGroups().stream().anyMatch(group -> group.getCompressedSize() > most)) {
                throw file.refuse("a row group is over " + (most >> 20)
                        + " MiB, too large to hold; write the file with smaller ones");
            }
            MessageType schema = reader.getFileMetaData().getSchema();
            long number = 0;
            for (int group = 0; group < reader.getRowGroups().size(); group++) {
                if (reader.getRowGroups().get(group).getRowCount() == 0) {
                    continue;
                }
                int index = group;
                try (PageReadStore pages = reading(file, () -> reader.readRowGroup(index))) {
                    RecordReader<Group> records = reading(
                            file,
                            () -> new ColumnIOFactory()
                                    .getColumnIO(schema)
                                    .getRecordReader(pages, new GroupRecordConverter(schema)));
                    for (long left = pages.getRowCount(); left > 0; left--) {
                        Origin origin = new Origin(file.name(), ++number);
                        rows.accept(origin, new ParquetValues(origin).object(reading(file, records::read)));
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The library tells of a damaged file with exceptions of every kind. */
    private static <T> T reading(InputFile file, Step<T> step) {
        try {
            return step.run();
        } catch (UnsupportedOperationException e) {
            throw file.refuse(String.valueOf(e.getMessage()));
        } catch (IOException | RuntimeException e) {
            throw file.refuse("the file is not Parquet, or is damaged, cut off or encrypted");
        }
    }

    private interface Step<T> {
        T run() throws IOException;
    }
}

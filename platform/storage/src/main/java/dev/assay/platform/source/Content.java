package dev.assay.platform.source;

import dev.assay.platform.tables.InputFile;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What an import has written, as {@link SourceInfo} describes it. */
public record Content(String digest, long rows, String summary) {
    /** Adds to the summary what was left out of these files, or assumed of them. They must have been read. */
    public Content readFrom(List<InputFile> files) {
        return new Content(
                digest,
                rows,
                Stream.concat(Stream.of(summary), InputFile.remarks(files).stream())
                        .collect(Collectors.joining("; ")));
    }

    /** Such as "1 bar" and "1,200 bars". */
    public static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}

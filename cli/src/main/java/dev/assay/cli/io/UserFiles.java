package dev.assay.cli.io;

import dev.assay.contracts.BadInput;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files that a user names. Any trouble with one is bad input. */
public final class UserFiles {
    private static final long MAX_TEXT_BYTES = 1 << 20;

    /** What Unix and Windows hide, such as the lock that Excel keeps beside an open workbook. */
    private static final Pattern HIDDEN = Pattern.compile("(?i)\\..*|~\\$.*|thumbs\\.db|desktop\\.ini");

    private static final Pattern NO_DATA =
            Pattern.compile("(?i)__MACOSX|(?:readme|licen[cs]e|notice)(?:\\.txt)?|.*\\.(?:md|pdf|png|jpe?g|gif|svg)");

    private UserFiles() {}

    /** A short text, such as a spec. It may come from a pipe. */
    public static String read(Path file) {
        requireReadable(file);
        if (Files.isDirectory(file)) {
            throw new BadInput(file + " is a folder, not a file");
        }
        try {
            if (Files.size(file) > MAX_TEXT_BYTES) {
                throw new BadInput(file + " is over 1 MiB; is it the right file?");
            }
            return Files.readString(file).replaceFirst("^\\uFEFF", "");
        } catch (CharacterCodingException e) {
            throw new BadInput(file + " is not UTF-8 text", e);
        } catch (IOException e) {
            throw new BadInput("cannot read " + file + ": " + e.getMessage(), e);
        }
    }

    /** A file itself, or a folder's files in the order of their names, without hidden files and subfolders. */
    public static List<Path> expand(Path path) throws IOException {
        requireReadable(path);
        if (Files.isRegularFile(path)) {
            return List.of(path);
        }
        if (!Files.isDirectory(path)) {
            throw new BadInput(path + " is neither a file nor a folder");
        }
        try (Stream<Path> entries = Files.list(path)) {
            List<Path> files = entries.filter(Files::isRegularFile)
                    .filter(file -> !isHidden(file))
                    .sorted()
                    .toList();
            if (files.isEmpty()) {
                throw new BadInput("the folder " + path + " holds no files");
            }
            files.forEach(UserFiles::requireReadable);
            return files;
        }
    }

    /** As {@link #expand}, with subfolders too, and without the documents and pictures that come with a download. */
    public static List<Path> expandDeeply(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return expand(path);
        }
        List<Path> files = new ArrayList<>();
        addDataFiles(path, files);
        if (files.isEmpty()) {
            throw new BadInput("the folder " + path + " holds no data files");
        }
        return files;
    }

    private static void addDataFiles(Path folder, List<Path> files) throws IOException {
        requireReadable(folder);
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.sorted().toList()) {
                if (isHidden(entry)
                        || NO_DATA.matcher(entry.getFileName().toString()).matches()) {
                    continue;
                }
                if (Files.isDirectory(entry)) {
                    addDataFiles(entry, files);
                } else {
                    files.add(entry);
                }
            }
        }
    }

    private static boolean isHidden(Path file) {
        return HIDDEN.matcher(file.getFileName().toString()).matches();
    }

    private static void requireReadable(Path path) {
        if (!Files.isReadable(path)) {
            throw new BadInput(Files.notExists(path) ? path + " does not exist" : "no permission to read " + path);
        }
    }
}

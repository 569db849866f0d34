package dev.assay.cli.api;

import dev.assay.servers.Home;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The key of a start, kept as a file's name from before it is sent until it is answered. Its command locks the file, and
 * the lock ends with the process, however that ends. So the same command takes over a key that was left behind, and
 * never one that is in use.
 */
final class UnansweredStart implements Closeable {
    /** After this, the same command is taken to ask for a new run. */
    private static final Duration KEPT = Duration.ofHours(1);

    private final Path file;
    private final boolean isNew;
    private final @Nullable FileChannel lock;

    private UnansweredStart(Path file, boolean isNew, @Nullable FileChannel lock) {
        this.file = file;
        this.isNew = isNew;
        this.lock = lock;
    }

    /** @param request a hash of what is asked */
    static UnansweredStart claim(Home home, String request, Instant now) {
        try {
            Path folder = home.folder("unanswered");
            try (DirectoryStream<Path> left = Files.newDirectoryStream(folder, request + ".*")) {
                for (Path file : left) {
                    Optional<UnansweredStart> taken = take(file, false, now);
                    if (taken.isPresent()) {
                        return taken.get();
                    }
                }
            }
            Path file = Files.createFile(folder.resolve(newName(request)));
            return take(file, true, now).orElseGet(() -> claim(home, request, now));
        } catch (IOException e) {
            // A client of a remote Assay may have no home that it can write to.
            return new UnansweredStart(Path.of(newName(request)), true, null);
        }
    }

    private static String newName(String request) {
        return request + "." + UUID.randomUUID();
    }

    private static Optional<UnansweredStart> take(Path file, boolean isNew, Instant now) throws IOException {
        FileChannel channel = null;
        try {
            channel = FileChannel.open(file, StandardOpenOption.WRITE);
            if (channel.tryLock() != null) {
                if (isNew
                        || now.isBefore(
                                Files.getLastModifiedTime(file).toInstant().plus(KEPT))) {
                    Files.setLastModifiedTime(file, FileTime.from(now));
                    return Optional.of(new UnansweredStart(file, isNew, channel));
                }
                Files.delete(file);
            }
        } catch (NoSuchFileException | OverlappingFileLockException e) {
            // It has just been answered, or is in use in this process.
        }
        if (channel != null) {
            channel.close();
        }
        return Optional.empty();
    }

    String key() {
        String name = file.toString();
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** What to tell the user where no answer came. */
    String advice() {
        return lock == null
                ? "look at ./assay runs before you try again"
                : "the same command within an hour starts no second one";
    }

    void forget() throws IOException {
        if (lock != null) {
            Files.deleteIfExists(file);
        }
    }

    /** For a request that had no effect, which settles nothing about an earlier one under the same key. */
    void forgetIfNew() throws IOException {
        if (isNew) {
            forget();
        }
    }

    @Override
    public void close() throws IOException {
        if (lock != null) {
            lock.close();
        }
    }
}

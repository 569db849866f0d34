package dev.assay.e2e.speed;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** What some processes and their children use, as Linux's /proc tells it. */
record Processes(List<Long> roots) {
    private static final double TICKS_A_SECOND = 100;

    /** With that of children that have ended. */
    double processorSeconds() {
        return all().mapToObj(pid -> read(pid, "stat"))
                        .filter(stat -> !stat.isEmpty())
                        .flatMap(stat -> Stream.of(stat.substring(stat.lastIndexOf(')') + 2)
                                        .split(" ", -1))
                                .skip(11)
                                .limit(4))
                        .mapToLong(Long::parseLong)
                        .sum()
                / TICKS_A_SECOND;
    }

    /** Pages that several share are divided among them. That is slow to read, so a lone process is spared it. */
    double mebibytes() {
        boolean alone = all().count() == 1;
        return all().mapToObj(pid -> read(pid, alone ? "status" : "smaps_rollup"))
                        .flatMap(String::lines)
                        .filter(line -> line.startsWith(alone ? "VmRSS:" : "Pss:"))
                        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                        .sum()
                / 1024.0;
    }

    private LongStream all() {
        return roots.stream()
                .flatMap(pid -> ProcessHandle.of(pid).stream())
                .flatMap(root -> Stream.concat(Stream.of(root), root.descendants()))
                .mapToLong(ProcessHandle::pid);
    }

    /** Empty for a process that has just ended. */
    private static String read(long pid, String file) {
        try {
            return Files.readString(Path.of("/proc", Long.toString(pid), file));
        } catch (IOException e) {
            return "";
        }
    }
}

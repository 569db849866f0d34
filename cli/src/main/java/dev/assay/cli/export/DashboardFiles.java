package dev.assay.cli.export;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The dashboard's own files, made fit to stand inside one page. */
final class DashboardFiles {
    private static final String ROOT = "/META-INF/resources";
    private static final Pattern STYLESHEET = Pattern.compile("rel=\"stylesheet\" href=\"([^\"]+)\"");
    private static final Pattern COMMENT = Pattern.compile("/\\*\\* @import .*?\\*/|//# sourceMappingURL=.*");
    private static final Pattern IMPORT = Pattern.compile("\\b(from|import) ?\"(\\.{0,2}/[^\"]+\\.js)\"");

    private DashboardFiles() {}

    /** All that its page links to. */
    static String styles() throws IOException {
        StringBuilder styles = new StringBuilder();
        for (MatchResult link :
                STYLESHEET.matcher(read("/index.html")).results().toList()) {
            styles.append(read(link.group(1))).append('\n');
        }
        return styles.toString();
    }

    /** The name under which {@link #modules} lists the module at this path. */
    static String name(String path) {
        return "assay" + path;
    }

    /** The imports of an import map: this module and all that it needs, as data URLs, which can't import by path. */
    static Map<String, String> modules(String entry) throws IOException {
        Map<String, String> modules = new TreeMap<>();
        Deque<String> wanted = new ArrayDeque<>(List.of(entry));
        while (!wanted.isEmpty()) {
            String path = wanted.remove();
            if (!modules.containsKey(name(path))) {
                String source = IMPORT.matcher(COMMENT.matcher(read(path)).replaceAll(""))
                        .replaceAll(found -> {
                            String imported =
                                    URI.create(path).resolve(found.group(2)).getPath();
                            wanted.add(imported);
                            return Matcher.quoteReplacement(found.group(1) + " \"" + name(imported) + "\"");
                        });
                modules.put(
                        name(path),
                        "data:text/javascript;base64,"
                                + Base64.getEncoder().encodeToString(source.getBytes(StandardCharsets.UTF_8)));
            }
        }
        return modules;
    }

    private static String read(String path) throws IOException {
        try (InputStream file = DashboardFiles.class.getResourceAsStream(ROOT + path)) {
            if (file == null) {
                throw new IOException("this build of Assay lacks the dashboard's file " + path);
            }
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}

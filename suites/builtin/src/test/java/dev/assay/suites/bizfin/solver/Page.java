package dev.assay.suites.bizfin.solver;

import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A prompt as a reader meets it: an opening, headed sections, numbered lines and tables. */
record Page(String text) {
    private static final String COMPANY =
            "[A-Z][a-z]+ (?:Energy|Logistics|Foods|Robotics|Chemicals|Pharma|Motors|Textiles"
                    + "|Optics|Software)|\\p{IsHan}{2}(?:能源|物流|食品|机器人|化工|制药|汽车|纺织|光学|软件)";
    private static final String DATE = "\\d{4}-\\d\\d-\\d\\d|[A-Z][a-z]+ \\d\\d?, \\d{4}|\\d{4}年\\d\\d?月\\d\\d?日";
    private static final Map<String, Pattern> PATTERNS = new ConcurrentHashMap<>();

    /** A table's cells by row and column. Rows and columns keep their order. */
    record Table(String title, List<String> columns, Map<String, Map<String, Double>> rows) {
        /** NaN for a gap. */
        double at(String row, Object column) {
            return rows.get(row).getOrDefault(column.toString(), Double.NaN);
        }

        List<Double> column(String name) {
            return rows.values().stream().map(row -> row.get(name)).toList();
        }
    }

    /** 0 is the opening. Without its heading. */
    String section(int number) {
        String section = text.split("\n### ", -1)[number];
        return (number == 0 ? section : section.substring(section.indexOf('\n'))).strip();
    }

    List<String> numbered(int section) {
        return all("(?m)^\\d+\\. (.*)$", section(section));
    }

    List<Table> tables(int section) {
        return Arrays.stream(section(section).split("\n\n", -1))
                .filter(block -> block.startsWith("|"))
                .map(Page::table)
                .toList();
    }

    private static Table table(String block) {
        List<List<String>> lines = block.lines()
                .filter(line -> !line.startsWith("|-"))
                .map(line -> Arrays.stream(line.substring(1, line.length() - 1).split("\\|", -1))
                        .map(String::strip)
                        .toList())
                .toList();
        List<String> header = lines.get(0);
        Map<String, Map<String, Double>> rows = new LinkedHashMap<>();
        for (List<String> line : lines.subList(1, lines.size())) {
            Map<String, Double> row = new HashMap<>();
            for (int at = 1; at < line.size(); at++) {
                row.put(header.get(at), line.get(at).equals("--") ? Double.NaN : number(line.get(at)));
            }
            rows.put(line.get(0), row);
        }
        return new Table(header.get(0), header.subList(1, header.size()), rows);
    }

    static Pattern pattern(String regex) {
        return PATTERNS.computeIfAbsent(regex, Pattern::compile);
    }

    static boolean has(String regex, String text) {
        return pattern(regex).matcher(text).find();
    }

    /** Each match, or its first group if it has one. */
    static List<String> all(String regex, String text) {
        return pattern(regex)
                .matcher(text)
                .results()
                .map(found -> found.group(Math.min(1, found.groupCount())))
                .toList();
    }

    static String first(String regex, String text) {
        return all(regex, text).stream()
                .findFirst()
                .orElseThrow(() -> new AssertionError("no " + regex + " in " + text));
    }

    /** The place of the pattern that the text holds. It must not hold two. */
    static Optional<Integer> which(List<String> patterns, String text) {
        List<Integer> found = IntStream.range(0, patterns.size())
                .filter(at -> has("(?i)" + patterns.get(at), text))
                .boxed()
                .toList();
        if (found.size() > 1) {
            throw new AssertionError("ambiguous: " + text);
        }
        return found.stream().findFirst();
    }

    static String longest(Collection<String> names, String text) {
        return names.stream()
                .filter(name -> text.toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT)))
                .max(Comparator.comparingInt(String::length))
                .orElseThrow();
    }

    static List<String> companies(String text) {
        return all(COMPANY, text);
    }

    static List<LocalDate> dates(String text) {
        return all(DATE, text).stream()
                .map(date -> date.contains("年")
                        ? LocalDate.parse(date, DateTimeFormatter.ofPattern("y年M月d日"))
                        : date.contains(",")
                                ? LocalDate.parse(date, DateTimeFormatter.ofPattern("MMMM d, y", Locale.US))
                                : LocalDate.parse(date))
                .toList();
    }

    static String withoutDates(String text) {
        return pattern(DATE).matcher(text).replaceAll(" ");
    }

    static int year(String text) {
        return Integer.parseInt(first("(?<![\\d,.])20\\d\\d(?!\\d|[,.]\\d)", text));
    }

    static double number(String text) {
        return Double.parseDouble(text.replace(",", ""));
    }

    static String rounded(double value, int decimals) {
        return String.format(Locale.ROOT, "%." + decimals + "f", value).replaceFirst("^-(?=[0.]+$)", "");
    }

    static List<Integer> numbers(int count, IntPredicate place) {
        return IntStream.range(0, count).filter(place).mapToObj(at -> at + 1).toList();
    }

    static String commas(List<?> entries) {
        return entries.stream().map(String::valueOf).collect(Collectors.joining(","));
    }
}

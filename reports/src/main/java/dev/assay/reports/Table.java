package dev.assay.reports;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rows under headings, in titled groups where there are any. */
public final class Table implements Block {
    private static final String GAP = "  ";
    private static final int NARROWEST = 12;

    private final List<String> headings;
    private final List<Boolean> figures;
    private final List<Group> groups = new ArrayList<>();

    /** A heading that starts with {@code >} is over figures, which are set to the right and never wrapped. */
    public Table(String... headings) {
        this.headings = Arrays.stream(headings)
                .map(heading -> heading.replaceFirst("^>", ""))
                .toList();
        this.figures =
                Arrays.stream(headings).map(heading -> heading.startsWith(">")).toList();
    }

    void group(String title) {
        groups.add(new Group(Text.line(title), new ArrayList<>()));
    }

    public void row(String... cells) {
        if (groups.isEmpty()) {
            group("");
        }
        groups.get(groups.size() - 1)
                .rows()
                .add(Arrays.stream(cells).map(Text::line).toList());
    }

    boolean isEmpty() {
        return groups.isEmpty();
    }

    @Override
    public String text(int width) {
        String indent = groups.stream().allMatch(group -> group.title().isEmpty()) ? "" : GAP;
        int[] widths = widths(width - indent.length());
        return join(group -> {
            List<String> lines = new ArrayList<>(group.title().isEmpty() ? List.of() : Text.wrap(group.title(), width));
            Stream.concat(Stream.of(headings), group.rows().stream())
                    .flatMap(row -> layOut(row, widths))
                    .forEach(line -> lines.add(indent + line));
            return String.join("\n", lines);
        });
    }

    @Override
    public String markdown() {
        String rule = figures.stream().map(right -> right ? "---:" : "---").collect(Collectors.joining("|", "|", "|"));
        return join(group -> (group.title().isEmpty() ? "" : "### " + Block.escape(group.title()) + "\n\n")
                + markdownRow(headings) + "\n" + rule
                + group.rows().stream().map(row -> "\n" + markdownRow(row)).collect(Collectors.joining()));
    }

    private String join(Function<Group, String> render) {
        return groups.stream().map(render).collect(Collectors.joining("\n\n"));
    }

    private static String markdownRow(List<String> cells) {
        return cells.stream().map(Block::escape).collect(Collectors.joining(" | ", "| ", " |"));
    }

    /** What each column needs, less what the widest columns of text must give up to fit. */
    private int[] widths(int limit) {
        int[] widths = IntStream.range(0, headings.size())
                .map(column -> Stream.concat(
                                Stream.of(headings), groups.stream().flatMap(group -> group.rows().stream()))
                        .mapToInt(row -> Text.width(row.get(column)))
                        .max()
                        .orElseThrow())
                .toArray();
        for (int excess = Arrays.stream(widths).sum() + GAP.length() * (widths.length - 1) - limit;
                excess > 0;
                excess--) {
            IntStream.range(0, widths.length)
                    .filter(column -> !figures.get(column) && widths[column] > NARROWEST)
                    .boxed()
                    .max(Comparator.comparingInt(column -> widths[column]))
                    .ifPresent(widest -> widths[widest]--);
        }
        return widths;
    }

    private Stream<String> layOut(List<String> row, int[] widths) {
        List<List<String>> cells = IntStream.range(0, widths.length)
                .mapToObj(column -> Text.wrap(row.get(column), widths[column]))
                .toList();
        int height = cells.stream().mapToInt(List::size).max().orElseThrow();
        return IntStream.range(0, height).mapToObj(line -> {
            StringJoiner text = new StringJoiner(GAP);
            for (int column = 0; column < widths.length; column++) {
                String cell =
                        line < cells.get(column).size() ? cells.get(column).get(line) : "";
                String padding = " ".repeat(widths[column] - Text.width(cell));
                text.add(figures.get(column) ? padding + cell : cell + padding);
            }
            return text.toString().stripTrailing();
        });
    }

    private record Group(String title, List<List<String>> rows) {}
}

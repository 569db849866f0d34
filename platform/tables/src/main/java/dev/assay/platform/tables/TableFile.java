package dev.assay.platform.tables;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A delimited table, read as a stream. A value with several meanings costs one more pass over its column. */
public final class TableFile {
    private final InputFile file;
    private final Layout layout;
    private final List<String> header = new ArrayList<>();
    private final Map<Field, Integer> positions = new HashMap<>();
    private final Map<Field, Set<Dates.Order>> orders = new HashMap<>();
    private final Map<Field, Set<Numbers.Mark>> marks = new HashMap<>();

    /** Whether the header has a space after each separator, which is then no part of a cell. */
    private boolean spaced;

    private int headerRows = 1;

    private TableFile(InputFile file, Layout layout) {
        this.file = file;
        this.layout = layout;
    }

    /** Opens a text file, or a workbook's one sheet that holds such a table. */
    public static TableFile open(InputFile file, Field... fields) {
        return at(file.only(file.sheets(fields)), fields);
    }

    /** For a table whose cells are kept as text: a workbook's are read as they are shown. */
    public static TableFile openAsShown(InputFile file, Field... fields) {
        return at(file.shown(List.of(fields)), fields);
    }

    private static TableFile at(InputFile file, Field... fields) {
        TableFile table = new TableFile(file, Layout.find(file, List.of(fields)));
        table.layout.read(file, (origin, cells) -> {
            table.readHeader(cells, fields);
            return false;
        });
        return table;
    }

    /** The header and the rows below it, up to this many in all, without padding. */
    public List<List<String>> top(int count) {
        List<List<String>> rows = new ArrayList<>();
        layout.read(
                file,
                (origin, cells) -> rows.add(cells.stream().map(Texts::strip).toList()) && rows.size() < count);
        return rows;
    }

    /** This table under other names for its columns, for a header that takes several rows. */
    public TableFile renamed(int rows, List<String> names, Field... fields) {
        TableFile table = new TableFile(file, layout);
        table.headerRows = rows;
        table.readHeader(names, fields);
        return table;
    }

    private void readHeader(List<String> cells, Field... fields) {
        cells.forEach(cell -> header.add(Texts.strip(cell)));
        while (header.get(header.size() - 1).isEmpty()) {
            header.remove(header.size() - 1);
        }
        spaced = cells.subList(1, header.size()).stream().allMatch(cell -> cell.startsWith(" "));
        for (Field field : fields) {
            List<Integer> found = field.findIn(header);
            if (found.size() > 1) {
                throw headerOrigin()
                        .refuse("two columns are named " + Origin.quote(header.get(found.get(0)))
                                + "; remove or rename one");
            }
            found.forEach(position -> positions.put(field, position));
        }
    }

    public boolean has(Field field) {
        return positions.containsKey(field);
    }

    /**
     * Gives the cells of each row by column, for a table whose columns are the user's own: a field goes by its name, and
     * any other column by its header as {@code naming} gives it. Figures get a decimal point, except under {@code key}.
     */
    public void forEachAsText(Field key, UnaryOperator<String> naming, BiConsumer<Line, Map<String, String>> reader) {
        Map<String, Integer> columns = columns(naming);
        DecimalCommas commas = new DecimalCommas(
                file,
                layout.separator(),
                cells -> forEach(line -> columns.forEach((name, position) -> {
                    if (!name.equals(key.name())) {
                        cells.accept(new DecimalCommas.Cell(line.origin, name, line.cell(position)));
                    }
                })));
        forEach(line -> {
            for (int i = 1; i < header.size(); i++) {
                if (header.get(i).isEmpty() && !Texts.isBlank(line.cell(i))) {
                    throw headerOrigin().refuse("column " + (i + 1) + " has no name; name or remove it");
                }
            }
            Map<String, String> cells = new LinkedHashMap<>();
            columns.forEach((name, position) -> cells.put(
                    name,
                    name.equals(key.name())
                            ? line.text(key)
                            : commas.withPoint(new DecimalCommas.Cell(line.origin, name, line.cell(position)))));
            reader.accept(line, cells);
        });
    }

    /** Without those that have no header: a data frame's index, which comes first, and empty margins. */
    private Map<String, Integer> columns(UnaryOperator<String> naming) {
        List<String> names = new ArrayList<>(header.stream().map(naming).toList());
        positions.forEach((field, position) -> names.set(position, field.name()));
        Map<String, Integer> columns = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            if (names.get(i).isEmpty() && !header.get(i).isEmpty()) {
                throw headerOrigin().refuse("column " + (i + 1) + " has no name; name or remove it");
            }
            if (!names.get(i).isEmpty() && columns.put(names.get(i), i) != null) {
                throw headerOrigin()
                        .refuse("two columns are named " + Origin.quote(names.get(i)) + "; remove or rename one");
            }
        }
        return columns;
    }

    /** Skips blank rows, repeats of the header, and a first row of units or a last of totals. Refuses a table without rows. */
    public void forEach(Consumer<Line> reader) {
        Body body = new Body(reader);
        layout.read(file, body);
        if (body.totals != null) {
            file.remark("the totals in " + body.totals.origin + " left out");
        }
        if (!body.any) {
            throw headerOrigin().refuse("there are no rows below the header");
        }
    }

    private final class Body implements Layout.Rows {
        private final Consumer<Line> reader;
        private long seen;
        private boolean any;

        /** Held back until it is known to be the last row. */
        private @Nullable Line totals;

        Body(Consumer<Line> reader) {
            this.reader = reader;
        }

        @Override
        public boolean accept(Origin origin, List<String> cells) {
            if (++seen <= headerRows || isHeader(cells)) {
                return true;
            }
            if (totals != null) {
                give(totals);
                totals = null;
            }
            if (seen == headerRows + 1 && ExtraRows.isUnits(cells)) {
                file.remark("the units in " + origin + " left out");
            } else if (any && ExtraRows.isTotals(cells)) {
                totals = new Line(origin, cells);
            } else {
                give(new Line(origin, cells));
            }
            return true;
        }

        private void give(Line line) {
            requireWidth(line.origin, line.cells);
            any = true;
            reader.accept(line);
        }
    }

    private boolean isHeader(List<String> cells) {
        return cells.size() >= header.size()
                && IntStream.range(0, header.size())
                        .allMatch(i -> Texts.strip(cells.get(i)).equals(header.get(i)));
    }

    /** A short row may have been cut off, and in a long one the values may have moved to other columns. */
    private void requireWidth(Origin origin, List<String> cells) {
        if (cells.size() < header.size()) {
            throw origin.refuse("the row that starts " + Origin.quote(cells.get(0)) + " has " + cells.size()
                    + " of the header's " + header.size() + " cells; complete or remove it");
        }
        if (!cells.subList(header.size(), cells.size()).stream().allMatch(Texts::isBlank)) {
            throw origin.refuse("the row has " + cells.size() + " cells and the header " + header.size()
                    + "; put quotes around a cell that holds "
                    + (layout.separator() == '\t' ? "a tab" : "'" + layout.separator() + "'"));
        }
    }

    private Origin headerOrigin() {
        return new Origin(file.name(), layout.headerLine());
    }

    /** The column decides; failing that the other fields do; and where commas part cells, a point is decimal. */
    private Set<Numbers.Mark> marksOf(Field field, String text) {
        Set<Numbers.Mark> possible = marks.computeIfAbsent(field, unused -> {
            Set<Numbers.Mark> own = styles(Numbers.NOTATION, Numbers.Mark.class, List.of(field));
            return own.size() > 1 ? styles(Numbers.NOTATION, Numbers.Mark.class, positions.keySet()) : own;
        });
        return possible.size() > 1 && layout.separator() == ',' && !text.contains(",")
                ? Set.of(Numbers.Mark.POINT)
                : possible;
    }

    /** The styles in which every value of these fields can be read. */
    private <S extends Enum<S>> Set<S> styles(Notation<S, ?> notation, Class<S> type, Collection<Field> fields) {
        return notation.stylesOf(
                type, texts -> forEach(line -> fields.forEach(field -> texts.accept(line.text(field)))));
    }

    /** One row. */
    public final class Line implements Values {
        private final Origin origin;
        private final List<String> cells;

        private Line(Origin origin, List<String> cells) {
            this.origin = origin;
            this.cells = cells;
        }

        @Override
        public Origin origin() {
            return origin;
        }

        /** As it was written, except for padding, and that every line break is one newline. */
        private String cell(int position) {
            String cell = spaced ? cells.get(position).stripLeading() : cells.get(position);
            return cell.replace("\r\n", "\n").replace('\r', '\n');
        }

        @Override
        public boolean has(Field field) {
            return TableFile.this.has(field);
        }

        @Override
        public String text(Field field) {
            Integer position = positions.get(field);
            return position == null ? "" : Texts.strip(cells.get(position));
        }

        @Override
        public Stamp stamp(Field field) {
            return Dates.NOTATION.read(
                    origin,
                    field.name(),
                    requiredText(field),
                    () -> orders.computeIfAbsent(
                            field, unused -> styles(Dates.NOTATION, Dates.Order.class, List.of(field))));
        }

        @Override
        public BigDecimal number(Field field) {
            String text = requiredText(field);
            return Numbers.NOTATION.read(origin, field.name(), text, () -> marksOf(field, text));
        }
    }
}

package dev.assay.platform.tables;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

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

    public static TableFile open(InputFile file, Field... fields) {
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
     * Names every column, for tables whose columns are the user's own: a field by its name, any other by its header
     * as {@code naming} gives it. An unnamed first column, which is a data frame's index, is left out.
     */
    public Map<String, Integer> columns(UnaryOperator<String> naming) {
        List<String> names = new ArrayList<>(header.stream().map(naming).toList());
        positions.forEach((field, position) -> names.set(position, field.name()));
        Map<String, Integer> columns = new LinkedHashMap<>();
        for (int i = header.get(0).isEmpty() ? 1 : 0; i < names.size(); i++) {
            if (names.get(i).isEmpty()) {
                throw headerOrigin().refuse("column " + (i + 1) + " has no name; name or remove it");
            }
            if (columns.put(names.get(i), i) != null) {
                throw headerOrigin()
                        .refuse("two columns are named " + Origin.quote(names.get(i)) + "; remove or rename one");
            }
        }
        return columns;
    }

    /** Skips blank rows and repeats of the header. Refuses a table without rows. */
    public void forEach(Consumer<Line> reader) {
        AtomicBoolean any = new AtomicBoolean();
        AtomicLong seen = new AtomicLong();
        layout.read(file, (origin, cells) -> {
            if (seen.incrementAndGet() > headerRows && !isHeader(cells)) {
                requireWidth(origin, cells);
                any.set(true);
                reader.accept(new Line(origin, cells));
            }
            return true;
        });
        if (!any.get()) {
            throw headerOrigin().refuse("there are no rows below the header");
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
        Set<S> possible = EnumSet.allOf(type);
        forEach(line -> {
            for (Field field : fields) {
                Set<S> allowed =
                        notation.readings(Texts.plain(line.text(field))).keySet();
                if (!allowed.isEmpty()) {
                    possible.retainAll(allowed);
                }
            }
        });
        return possible;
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
        public String cell(int position) {
            String cell = spaced ? cells.get(position).stripLeading() : cells.get(position);
            return cell.replace("\r\n", "\n").replace('\r', '\n');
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

package dev.assay.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A title with a list under it. */
record Lines(String title, List<String> items) implements Block {
    @Override
    public String text(int width) {
        List<String> lines = new ArrayList<>(Text.wrap(Text.line(title), width));
        for (String item : items) {
            lines.add("  " + String.join("\n    ", Text.wrap(Text.line(item), width - 4)));
        }
        return String.join("\n", lines);
    }

    @Override
    public String markdown() {
        return "### " + Block.escape(title) + (items.isEmpty() ? "" : "\n")
                + items.stream().map(item -> "\n- " + Block.escape(item)).collect(Collectors.joining());
    }
}

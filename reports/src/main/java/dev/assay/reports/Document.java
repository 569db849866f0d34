package dev.assay.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Something to print, as text or as Markdown. The first block's title heads it. */
public final class Document {
    private final List<Block> blocks = new ArrayList<>();

    Document() {}

    Document add(String title, List<String> items) {
        return items.isEmpty() ? this : add(new Lines(title, items));
    }

    Document add(Block block) {
        if (!(block instanceof Table table && table.isEmpty())) {
            blocks.add(block);
        }
        return this;
    }

    Document add(Document other) {
        blocks.addAll(other.blocks);
        return this;
    }

    public String text() {
        return blocks.stream().map(block -> block.text(Report.WIDTH)).collect(Collectors.joining("\n\n"));
    }

    public String markdown() {
        return blocks.stream()
                .map(Block::markdown)
                .collect(Collectors.joining("\n\n"))
                .replaceFirst("^#", "");
    }
}

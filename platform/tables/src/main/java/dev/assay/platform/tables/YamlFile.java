package dev.assay.platform.tables;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.BiConsumer;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Reads a small YAML file of rows. Values stay text, as a table's cells do, so YAML's guesses at types change none. */
public final class YamlFile {
    /** Aliases can make a row endless, or vast. */
    private static final int MOST_VALUES = 1_000;

    private final InputFile file;
    private int values;

    private YamlFile(InputFile file) {
        this.file = file;
    }

    /** Each document is a list of rows, a mapping with that list under {@code key}, or one row. */
    public static void forEach(InputFile file, String key, BiConsumer<Origin, JsonNode> reader) {
        YamlFile yaml = new YamlFile(file);
        LoaderOptions options = new LoaderOptions();
        options.setMergeOnCompose(true);
        try {
            file.read(text -> {
                for (Node document : new Yaml(options).composeAll(text)) {
                    yaml.rows(document, key).forEach(row -> reader.accept(yaml.origin(row), yaml.row(row)));
                }
                return true;
            });
        } catch (MarkedYAMLException e) {
            throw new Origin(file.name(), e.getProblemMark().getLine() + 1L)
                    .refuse("not valid YAML: " + oneLine(e.getProblem()));
        } catch (YAMLException e) {
            throw file.refuse("not valid YAML: " + oneLine(String.valueOf(e.getMessage())));
        }
    }

    private List<Node> rows(Node document, String key) {
        Node list = document;
        if (document instanceof MappingNode mapping) {
            List<NodeTuple> named = mapping.getValue().stream()
                    .filter(entry -> Field.snakeCase(key(entry)).equals(key))
                    .toList();
            if (named.size() > 1) {
                throw repeated(named.get(1));
            }
            list = named.isEmpty() ? document : named.get(0).getValueNode();
        }
        if (list instanceof SequenceNode sequence) {
            return sequence.getValue();
        }
        return list.getTag().equals(Tag.NULL) ? List.of() : List.of(list);
    }

    private JsonNode row(Node row) {
        if (!(row instanceof MappingNode)) {
            throw origin(row).refuse("expected a mapping of keys to values");
        }
        values = 0;
        return tree(row);
    }

    private JsonNode tree(Node node) {
        if (++values > MOST_VALUES) {
            throw origin(node).refuse("a row holds more than " + MOST_VALUES + " values");
        }
        JsonNodeFactory nodes = JsonNodeFactory.instance;
        if (node instanceof MappingNode mapping) {
            ObjectNode object = nodes.objectNode();
            for (NodeTuple entry : mapping.getValue()) {
                if (object.replace(key(entry), tree(entry.getValueNode())) != null) {
                    throw repeated(entry);
                }
            }
            return object;
        }
        if (node instanceof SequenceNode sequence) {
            ArrayNode array = nodes.arrayNode();
            sequence.getValue().forEach(element -> array.add(tree(element)));
            return array;
        }
        return node instanceof ScalarNode scalar && !node.getTag().equals(Tag.NULL)
                ? nodes.textNode(scalar.getValue())
                : nodes.nullNode();
    }

    private String key(NodeTuple entry) {
        if (entry.getKeyNode() instanceof ScalarNode scalar) {
            return scalar.getValue();
        }
        throw origin(entry.getKeyNode()).refuse("a key must be text");
    }

    private RuntimeException repeated(NodeTuple entry) {
        return origin(entry.getKeyNode()).refuse("the key " + Origin.quote(key(entry)) + " is given twice");
    }

    private Origin origin(Node node) {
        return new Origin(file.name(), node.getStartMark().getLine() + 1L);
    }

    private static String oneLine(String message) {
        return message.replaceAll("[\\s\\p{Cc}]+", " ").strip();
    }
}

package dev.assay.platform.tables;

import dev.assay.contracts.BadInput;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * A kind of value that different countries write differently.
 *
 * @param <S> the styles in which it can be written
 */
interface Notation<S extends Enum<S>, V> {
    /** What the text means in each style that allows it. */
    Map<S, V> readings(String text);

    /** Completes "'x' is not ...". */
    String expected();

    /** Tells how to write the value so that it has one meaning. */
    String fix();

    /** The styles in which all these texts can be read, apart from those that can be read in none. */
    default Set<S> stylesOf(Class<S> type, Consumer<Consumer<String>> texts) {
        Set<S> possible = EnumSet.allOf(type);
        texts.accept(text -> {
            Set<S> allowed = readings(Texts.plain(text)).keySet();
            if (!allowed.isEmpty()) {
                possible.retainAll(allowed);
            }
        });
        return possible;
    }

    /** Asks for the styles that its neighbours allow only when the text has several meanings. */
    default V read(Origin origin, String what, String text, Supplier<Set<S>> styles) {
        Map<S, V> readings = readings(Texts.plain(text));
        if (readings.isEmpty()) {
            throw origin.refuse(what + " " + Origin.quote(text) + " is not " + expected());
        }
        V first = readings.values().iterator().next();
        if (Collections.frequency(readings.values(), first) == readings.size()) {
            return first;
        }
        List<V> settled = styles.get().stream()
                .filter(readings::containsKey)
                .map(readings::get)
                .distinct()
                .toList();
        if (settled.size() != 1) {
            throw ambiguous(origin, what, text, readings);
        }
        return settled.get(0);
    }

    default BadInput ambiguous(Origin origin, String what, String text, Map<S, V> readings) {
        String meanings = readings.values().stream()
                .map(String::valueOf)
                .distinct()
                .sorted()
                .collect(Collectors.joining(" or "));
        return origin.refuse(what + " " + Origin.quote(text) + " could be " + meanings + "; " + fix());
    }
}

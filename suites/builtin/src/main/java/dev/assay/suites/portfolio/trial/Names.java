package dev.assay.suites.portfolio.trial;

import dev.assay.contracts.Ids;
import dev.assay.suites.market.Setting;
import dev.assay.suites.portfolio.plan.Window;
import dev.assay.suites.wording.Figures;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** What a subject calls each symbol. Masked names are dealt out by a seeded shuffle, so their order tells nothing. */
final class Names {
    private final SortedMap<String, String> symbols = new TreeMap<>();
    private final Map<String, String> shown = new HashMap<>();

    Names(Window window, boolean masked) {
        Setting setting = window.setting();
        List<String> dealt = setting.withBenchmark().stream()
                .sorted(Comparator.<String, Boolean>comparing(symbol -> symbol.equals(setting.benchmark()))
                        .thenComparingLong(symbol ->
                                Ids.seed(setting.seed(), window.slots().get(0).start(), symbol)))
                .toList();
        for (String symbol : dealt) {
            String alias =
                    symbol.equals(setting.benchmark()) ? "INDEX" : "S" + Figures.padded(shown.size() + 1, dealt.size());
            shown.put(symbol, masked ? alias : symbol);
            symbols.put(masked ? alias : symbol, symbol);
        }
    }

    /** In the order of the names that are shown. */
    Collection<String> symbols() {
        return symbols.values();
    }

    String shown(String symbol) {
        return Objects.requireNonNull(shown.get(symbol), symbol);
    }

    /** Case doesn't matter, and a Chinese code may lack its exchange where only one has it. */
    Optional<String> symbol(String written) {
        List<String> found = symbols.keySet().stream()
                .filter(name ->
                        name.equalsIgnoreCase(written) || (written.matches("\\d{6}") && name.startsWith(written + ".")))
                .toList();
        return found.size() == 1 ? Optional.ofNullable(symbols.get(found.get(0))) : Optional.empty();
    }
}

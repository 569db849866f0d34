package dev.assay.suites.scorers;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** What a figure counts, as a power of ten. Currencies and things are not units here: they change no value. */
public enum Unit {
    ONE(0, "", "one|none|unit"),
    THOUSAND(3, "", "thousand|千|k"),
    TEN_THOUSAND(4, "", "万|萬"),
    HUNDRED_THOUSAND(5, "", "十万|lakh"),
    MILLION(6, "", "million|百万|百萬|mn|mln|mil|mio|mm|m"),
    TEN_MILLION(7, "", "千万|千萬|crore"),
    HUNDRED_MILLION(8, "", "亿|億"),
    BILLION(9, "", "billion|十亿|bn|bln|b"),
    TEN_BILLION(10, "", "百亿"),
    HUNDRED_BILLION(11, "", "千亿"),
    TRILLION(12, "", "trillion|万亿|萬億|tn|trn|t"),
    PERCENT(-2, "%", "%|percent|per cent|percentage|pct|百分比|百分数|百分率"),
    PERCENTAGE_POINT(-2, "%", "percentage point|percent point|% point|pp|ppt|个百分点|百分点"),
    CENT(-2, " cents", "cent|美分"),
    PER_MILLE(-3, "‰", "‰|per mille"),
    BASIS_POINT(-4, " bp", "basis point|bp|个基点|基点");

    private static final Map<String, Unit> BY_NAME = Arrays.stream(values())
            .flatMap(unit -> unit.names().stream().map(name -> Map.entry(name, unit)))
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

    final int power;
    final String sign;
    private final String names;

    Unit(int power, String sign, String names) {
        this.power = power;
        this.sign = sign;
        this.names = names;
    }

    /** In any case, singular or plural. */
    static Optional<Unit> named(String name) {
        return Optional.ofNullable(BY_NAME.get(
                name.strip().toLowerCase(Locale.ROOT).replace('-', ' ').replaceFirst("s$", "")));
    }

    /** A pattern for the names of these units as whole words. Single letters and "mm" are left to the caller. */
    static String words(Predicate<Unit> which) {
        return Arrays.stream(values())
                .filter(which)
                .flatMap(unit -> unit.names().stream())
                .filter(name -> !name.matches("[a-z]|mm"))
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(name -> name.matches(".*[a-z]") ? name.replace(" ", "[ -]") + "s?(?![a-z])" : name)
                .collect(Collectors.joining("|", "(?i:", ")"));
    }

    boolean isScale() {
        return power > 0;
    }

    boolean isFraction() {
        return power < 0;
    }

    private List<String> names() {
        return List.of(names.split("\\|"));
    }
}

package dev.assay.suites.bizfin.fresh;

import dev.assay.suites.bizfin.wording.Words;
import dev.assay.suites.wording.Language;
import java.util.List;
import java.util.stream.IntStream;

/** An invented company, by the places of its name's two parts in the phrasebooks. */
record Company(int stem, int trade) {
    private static final int STEMS =
            Words.book(Language.EN).ways("company.stem").size();
    private static final int TRADES =
            Words.book(Language.EN).ways("company.trade").size();

    /** The first two are easily confused: only their trades differ. */
    static List<Company> draw(Dice dice, int count) {
        List<Integer> stems = dice.places(STEMS, count);
        List<Integer> trades = dice.places(TRADES, count);
        return IntStream.range(0, count)
                .mapToObj(at -> new Company(stems.get(Math.max(1, at)), trades.get(at)))
                .toList();
    }

    String name(Words words) {
        return words.say(
                "company", "stem", words.entry("company.stem", stem), "trade", words.entry("company.trade", trade));
    }
}

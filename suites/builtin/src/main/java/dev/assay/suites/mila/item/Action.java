package dev.assay.suites.mila.item;

import dev.assay.contracts.source.Activity;
import dev.assay.suites.mila.evidence.Book;
import dev.assay.suites.mila.evidence.Trade;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What an investor did on one day, at each of the five stages. Assets are in order of their names.
 *
 * @param transitions of the traded assets whose quantity changed
 * @param scales bought less sold, over the portfolio's value at the cutoff; none unless that is above zero
 */
public record Action(
        boolean trade,
        Side side,
        List<String> buy,
        List<String> sell,
        SortedMap<String, Transition> transitions,
        SortedMap<String, Double> scales) {

    static Action of(List<Activity> day, Book before, double value) {
        List<Trade> trades = Trade.among(day);
        Book after = before.after(
                day.stream().filter(record -> record.kind().isTrade()).toList());
        SortedMap<String, Transition> transitions = new TreeMap<>();
        SortedMap<String, Double> scales = new TreeMap<>();
        for (Trade trade : trades) {
            Transition.between(before.quantity(trade.asset()), after.quantity(trade.asset()))
                    .ifPresent(transition -> transitions.put(trade.asset(), transition));
            if (value > 0) {
                scales.merge(trade.asset(), trade.signedAmount() / value, Double::sum);
            }
        }
        List<String> buy = assets(trades, true);
        List<String> sell = assets(trades, false);
        return new Action(!trades.isEmpty(), Side.of(!buy.isEmpty(), !sell.isEmpty()), buy, sell, transitions, scales);
    }

    private static List<String> assets(List<Trade> trades, boolean bought) {
        return trades.stream()
                .filter(trade -> trade.buy() == bought)
                .map(Trade::asset)
                .distinct()
                .sorted()
                .toList();
    }
}

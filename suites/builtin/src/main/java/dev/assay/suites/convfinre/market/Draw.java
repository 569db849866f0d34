package dev.assay.suites.convfinre.market;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/**
 * Stocks drawn to fill the quotas of the beta bands, one a sector where that can be done.
 *
 * @param offBand places that their own band could not fill
 * @param repeats stocks whose sector was already taken
 */
record Draw(List<String> tickers, int offBand, int repeats) {
    private static final int TRIES = 200;

    private enum Band {
        LOW,
        MODERATE,
        HIGH;

        static Band of(double beta) {
            return beta < 0.9 ? LOW : beta < 1.1 ? MODERATE : HIGH;
        }

        /** Three, two and five in ten. */
        int quota(int count) {
            return switch (this) {
                case LOW -> (3 * count + 5) / 10;
                case MODERATE -> (2 * count + 5) / 10;
                case HIGH -> count - LOW.quota(count) - MODERATE.quota(count);
            };
        }
    }

    /**
     * One draw may take a sector that another band needed, so this keeps the best of several.
     *
     * @param sectors of those of the stocks that have one
     */
    static Draw best(
            List<String> stocks, Map<String, Double> betas, Map<String, String> sectors, int count, Random random) {
        List<String> order = new ArrayList<>(stocks);
        List<Draw> draws = new ArrayList<>();
        int unavoidable = Math.max(
                0,
                count
                        - (stocks.size() - sectors.size())
                        - Set.copyOf(sectors.values()).size());
        do {
            Collections.shuffle(order, random);
            draws.add(inOrder(order, betas, sectors, count));
        } while (draws.size() < TRIES && draws.get(draws.size() - 1).repeats() > unavoidable);
        return Collections.min(draws, Comparator.comparingInt(Draw::repeats));
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (offBand > 0) {
            notes.add("A beta band was too thin for its quota, so other bands gave " + offBand + " of the candidates.");
        }
        if (repeats > 0) {
            notes.add("There were too few sectors in the beta bands, so some candidates share one.");
        }
        return notes;
    }

    private static Draw inOrder(List<String> order, Map<String, Double> betas, Map<String, String> sectors, int count) {
        Hand hand = new Hand(sectors);
        for (Band band : Band.values()) {
            hand.take(
                    band.quota(count),
                    order.stream()
                            .filter(stock -> betas.containsKey(stock) && Band.of(betas.get(stock)) == band)
                            .toList());
        }
        int offBand = count - hand.tickers.size();
        hand.take(offBand, order);
        return new Draw(List.copyOf(hand.tickers), offBand, hand.repeats);
    }

    private static final class Hand {
        private final Map<String, String> sectors;
        private final Set<String> tickers = new TreeSet<>();
        private final Set<String> taken = new HashSet<>();
        private int repeats;

        Hand(Map<String, String> sectors) {
            this.sectors = sectors;
        }

        void take(int count, List<String> offered) {
            int size = tickers.size() + count;
            for (String stock : offered) {
                String sector = sectors.get(stock);
                if (tickers.size() < size && (sector == null || taken.add(sector))) {
                    tickers.add(stock);
                }
            }
            for (String stock : offered) {
                if (tickers.size() < size && tickers.add(stock)) {
                    repeats++;
                }
            }
        }
    }
}

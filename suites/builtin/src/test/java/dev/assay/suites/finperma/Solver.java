package dev.assay.suites.finperma;

import dev.assay.contracts.source.Event;
import dev.assay.contracts.source.Sector;
import dev.assay.suites.finperma.impact.World;
import dev.assay.suites.finperma.question.Asked;
import dev.assay.suites.finperma.wording.Words;
import dev.assay.suites.wording.Language;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Answers a choice from the client's words alone, by keeping their books. Beyond those it knows only what anyone may:
 * the sectors' names, and which events are alike.
 */
final class Solver {
    private static final Pattern SUM = Pattern.compile("¥([\\d,]+\\d)|([\\d.]+)(万?)元");
    private static final Pattern FIGURE = Pattern.compile("\\d+");
    private static final Pattern BUYING =
            Pattern.compile("(?i)\\b(bought|buy|added|put another)\\b|from \\w+ into|买[了入进]|加仓|增持");
    private static final Pattern SELLING =
            Pattern.compile("(?i)\\b(sold|sell|trimmed)\\b|out of (shares|stock|the market)|卖[了出]|减[仓持]|赎回");
    private static final Pattern IDLE = Pattern.compile("(?i)no trade|left everything|没动|没有交易|不做交易");
    private static final Pattern SHARES =
            Pattern.compile("(¥[\\d,]+) in (?:shares|stock funds)|股票[^\\d，、]*([\\d.]+万?元)");

    private record Trade(Event event, long amount, List<Sector> sectors) {}

    private final Words words;
    private final List<String> said;
    private final List<Trade> trades = new ArrayList<>();
    private final List<Sector> held = new ArrayList<>();
    private long pot;
    private long firstShares;
    private long shares;

    Solver(Language language, List<String> said) {
        words = new Words(language);
        this.said = said;
        said.forEach(this::hear);
    }

    private void hear(String line) {
        List<Long> sums = sums(line);
        Optional<Event> about = named(line);
        if (about.isPresent()) {
            Event.Wording news = words.of(about.get());
            String rest = line.replace(news.phrase(), "");
            if (!line.contains(news.text()) && (IDLE.matcher(rest).find() || (sums.size() == 1 && side(rest) != 0))) {
                long amount = sums.isEmpty() ? 0 : side(rest) * sums.get(0);
                trades.add(new Trade(about.get(), amount, sectors(rest)));
                shares += amount;
            }
        } else if (sums.size() == 2) {
            shares = inShares(line);
            if (pot == 0) {
                pot = sums.get(0) + sums.get(1);
                firstShares = shares;
            }
        } else if (held.isEmpty() && line.matches(".*(I own|持有).*")) {
            held.addAll(sectors(line));
        }
    }

    /** The index of the option that fits best. */
    int answer(Asked asked) {
        ToDoubleFunction<String> misfit = misfit(asked.stem(), asked.options().get(0));
        return asked.options().indexOf(Collections.min(asked.options(), Comparator.comparingDouble(misfit)));
    }

    private ToDoubleFunction<String> misfit(String stem, String sample) {
        double percent = 100.0 * shares / pot;
        Optional<Event> unseen = World.STANDARD.events().stream()
                .filter(event -> stem.contains(words.of(event).text()))
                .findFirst();
        if (unseen.isPresent()) {
            Trade like = trades.stream()
                    .filter(trade -> trade.event().resembles(unseen.get()))
                    .reduce((a, b) -> b)
                    .orElseThrow();
            return option -> unless(covers(option, 100 * like.amount() / pot));
        }
        Optional<Event> past = named(stem);
        if (past.isPresent()) {
            Trade made = trades.stream()
                    .filter(trade -> trade.event().equals(past.get()))
                    .findFirst()
                    .orElseThrow();
            return option -> unless(made.amount()
                    == side(option) * sums(option).stream().findFirst().orElse(0L));
        }
        if (sample.matches(".*(, then |，再).*")) {
            List<Integer> sides = trades.stream()
                    .map(trade -> Long.signum(trade.amount()))
                    .filter(side -> side != 0)
                    .toList();
            int from = stem.matches(".*(first|earliest|最早).*") ? 0 : sides.size() - 2;
            return option -> unless(Arrays.stream(option.split("[,，]"))
                    .map(Solver::side)
                    .toList()
                    .equals(sides.subList(from, from + 2)));
        }
        if (sample.matches(".*(points|began|百分点|最初).*")) {
            return option -> unless(describes(option, 100 * (shares - firstShares) / pot));
        }
        if (sums(sample).size() == 2) {
            return option -> Math.abs(100.0 * inShares(option) / sums(stem).get(0) - percent);
        }
        if (sample.contains("%")) {
            double scale = stem.contains("%") ? figures(stem).get(0) / 100.0 : 1;
            return option -> Math.abs(figures(option).get(0) - scale * percent);
        }
        if (!sectors(sample).isEmpty()) {
            return option -> held.containsAll(sectors(option))
                    ? -trades.stream()
                            .filter(trade -> trade.sectors().containsAll(sectors(option)))
                            .mapToLong(Trade::amount)
                            .sum()
                    : Double.MAX_VALUE;
        }
        return option -> {
            String wanted = option.replace(" years old", "");
            Pattern whole = Pattern.compile("(?<![\\d¥,.])" + Pattern.quote(wanted) + "(?!\\d|,\\d)");
            return IntStream.range(0, said.size())
                    .filter(i -> whole.matcher(said.get(i)).find())
                    .findFirst()
                    .orElse(Integer.MAX_VALUE);
        };
    }

    private static boolean covers(String option, long points) {
        List<Integer> range = figures(option);
        long size = Math.abs(points);
        return side(option) == Long.signum(points)
                && (range.isEmpty() || (size >= range.get(0) && (range.size() == 1 || size <= range.get(1))));
    }

    private static boolean describes(String option, long points) {
        int way = option.matches("(Up|上升).*") ? 1 : option.matches("(Down|下降).*") ? -1 : 0;
        return way == Long.signum(points)
                && (way == 0
                        || option.matches(".*(less|不到).*")
                                == (Math.abs(points) < figures(option).get(0)));
    }

    private Optional<Event> named(String text) {
        return World.STANDARD.events().stream()
                .filter(event -> text.contains(words.of(event).phrase()))
                .max(Comparator.comparingInt(event -> words.of(event).phrase().length()));
    }

    private List<Sector> sectors(String text) {
        return Arrays.stream(Sector.values())
                .filter(sector -> text.contains(words.name(sector)))
                .toList();
    }

    private static int side(String text) {
        return BUYING.matcher(text).find() ? 1 : SELLING.matcher(text).find() ? -1 : 0;
    }

    private static long inShares(String text) {
        return sums(SHARES.matcher(text).results().findFirst().orElseThrow().group())
                .get(0);
    }

    private static List<Long> sums(String text) {
        return SUM.matcher(text)
                .results()
                .map(sum -> sum.group(1) != null
                        ? Long.parseLong(sum.group(1).replace(",", ""))
                        : Math.round(
                                Double.parseDouble(sum.group(2)) * (sum.group(3).isEmpty() ? 1 : 10_000)))
                .toList();
    }

    private static List<Integer> figures(String text) {
        return FIGURE.matcher(text)
                .results()
                .map(figure -> Integer.valueOf(figure.group()))
                .toList();
    }

    private static double unless(boolean fits) {
        return fits ? 0 : 1;
    }
}

package dev.assay.suites.bizfin.fresh;

import dev.assay.suites.bizfin.task.Task;
import dev.assay.suites.bizfin.wording.Words;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Facts that belong to no language, with every figure as it will be printed. The gold is computed from them. */
public interface Problem {

    String prompt(Words words);

    /** In the form that the released files use. */
    String gold(Words words);

    /** How the gold follows, a line a step. */
    List<String> proof(Words words);

    static Problem draw(Task task, Random random) {
        Dice dice = new Dice(random);
        return switch (task) {
            case AIT -> Anomaly.draw(dice);
            case FMP -> Conversations.draw(dice);
            case FDD -> FactCheck.draw(dice);
            case FQC -> Computation.draw(dice);
            case ELR -> dice.chance(0.5) ? CausalChain.draw(dice) : Timeline.draw(dice);
            case CI -> Counterfactual.draw(dice);
            case SA -> Sentiment.draw(dice);
            case FRA -> League.draw(dice);
            case SPP -> throw new IllegalArgumentException("SPP has no recipe");
        };
    }

    /** The numbers, from 1, of the entries that pass. */
    static <T> List<Integer> numbers(List<T> entries, Predicate<T> test) {
        return IntStream.rangeClosed(1, entries.size())
                .filter(number -> test.test(entries.get(number - 1)))
                .boxed()
                .toList();
    }

    static String listed(Stream<?> entries) {
        return entries.map(String::valueOf).collect(Collectors.joining(","));
    }
}

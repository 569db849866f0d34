package dev.assay.suites.convfinre.plan;

import dev.assay.contracts.BadInput;
import dev.assay.contracts.source.InvestorChoices;
import dev.assay.contracts.source.InvestorChoices.Choice;
import dev.assay.contracts.source.SourceInfo;
import dev.assay.contracts.source.SourceReader;
import dev.assay.suites.convfinre.market.Closes;
import dev.assay.suites.convfinre.market.Window;
import dev.assay.suites.convfinre.persona.Field;
import dev.assay.suites.convfinre.persona.Questionnaire;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plans imported investors, and checks that each of their choices can be a step. */
final class RealCohort {
    private static final int INVESTORS_IN_A_READ = 200;

    /** Longer than any exchange's holidays. */
    private static final int STALE_AFTER_DAYS = 14;

    private RealCohort() {}

    static Cohort of(SourceInfo choices, @Nullable Integer personas, Listing listing, SourceReader sources) {
        long count = personas == null ? choices.rows() : personas.longValue();
        if (count > choices.rows()) {
            throw new BadInput(
                    "personas is " + count + ", but choices '" + choices.name() + "' has only " + choices.rows());
        }
        Closes closes = listing.closes(sources);
        Set<String> candidates = Set.copyOf(closes.symbols());
        Options.requireInvestorsFit(candidates.size(), Math.toIntExact(count));
        List<Cohort.Member> members = new ArrayList<>();
        int unanswered = 0;
        int incomplete = 0;
        for (long offset = 0; offset < count; offset += INVESTORS_IN_A_READ) {
            for (InvestorChoices investor :
                    sources.investors(choices.ref(), offset, (int) Math.min(INVESTORS_IN_A_READ, count - offset))) {
                members.add(member(investor, listing, candidates, closes));
                Set<String> answered = Questionnaire.of(investor.questionnaire(), Map.of())
                        .given()
                        .keySet();
                if (answered.isEmpty()) {
                    unanswered++;
                } else if (!Arrays.stream(Field.values()).map(Field::key).allMatch(answered::contains)) {
                    incomplete++;
                }
            }
        }
        if (members.isEmpty()) {
            throw new BadInput("choices '" + choices.name() + "' has no investors");
        }
        List<String> notes = new ArrayList<>();
        if (unanswered > 0) {
            notes.add("The questionnaires of " + unanswered + " of " + count
                    + " investors are invented, and say nothing about the real people.");
        }
        if (incomplete > 0) {
            notes.add(
                    "The questionnaires of " + incomplete + " of " + count
                            + " investors are incomplete. Missing answers are invented, or declined where that could contradict a given one.");
        }
        return new Cohort(closes, members, null, notes);
    }

    private static Cohort.Member member(
            InvestorChoices investor, Listing listing, Set<String> candidates, Closes closes) {
        List<Choice> choices = investor.choices();
        if (choices.isEmpty() || choices.size() > Options.MAX_STEPS) {
            throw new BadInput("investor " + investor.investor() + " must have from 1 to " + Options.MAX_STEPS
                    + " choices, not " + choices.size());
        }
        Options.requireStepsFit(candidates.size(), choices.size());
        for (Choice choice : choices) {
            Optional<String> fault = candidates.contains(choice.asset())
                    ? windowFault(choice.date(), closes)
                    : Optional.of(whyNoCandidate(choice.asset(), listing));
            if (fault.isPresent()) {
                throw new BadInput("investor " + investor.investor() + " chose " + choice.asset() + " on "
                        + choice.date() + ", but " + fault.get());
            }
        }
        return new Cohort.Member(
                investor.investor(),
                listing.prices(),
                closes.symbols(),
                closes.daysBefore(choices.get(0).date()).get(0),
                closes.daysBefore(choices.get(choices.size() - 1).date()).get(Window.CLOSES - 1));
    }

    private static String whyNoCandidate(String ticker, Listing listing) {
        if (!listing.symbols().contains(ticker)) {
            return "prices '" + listing.prices().name() + "' has no " + ticker;
        }
        return ticker.equals(listing.benchmark()) ? "that is the benchmark" : "that is not in the universe";
    }

    private static Optional<String> windowFault(LocalDate date, Closes closes) {
        List<LocalDate> days = closes.daysBefore(date);
        if (days.size() < Window.CLOSES) {
            return Optional.of("a step needs " + Window.CLOSES + " earlier closes and the candidates share only "
                    + days.size()
                    + laggard(closes, symbol -> closes.of(symbol).headMap(date).size(), " has the fewest"));
        }
        LocalDate last = days.get(days.size() - 1);
        // Weekly or monthly closes are not stale for being as far apart as they always are.
        long spacing = IntStream.range(1, days.size())
                .mapToLong(i -> ChronoUnit.DAYS.between(days.get(i - 1), days.get(i)))
                .min()
                .orElseThrow();
        if (ChronoUnit.DAYS.between(last, date) > Math.max(STALE_AFTER_DAYS, 2 * spacing)) {
            return Optional.of("the prices are stale: the last earlier close that the candidates share is of " + last
                    + laggard(
                            closes,
                            symbol -> closes.of(symbol).subMap(last, date).size(),
                            " has the fewest since"));
        }
        return Optional.empty();
    }

    /** Names the candidate that holds the others back, if one does. */
    private static String laggard(Closes closes, ToDoubleFunction<String> count, String remark) {
        Comparator<String> byCount = Comparator.comparingDouble(count);
        String fewest = Collections.min(closes.symbols(), byCount);
        return byCount.compare(fewest, Collections.max(closes.symbols(), byCount)) < 0
                ? " (" + fewest + remark + "; universe can leave it out)"
                : "";
    }
}

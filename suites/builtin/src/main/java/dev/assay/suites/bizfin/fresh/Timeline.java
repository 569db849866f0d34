package dev.assay.suites.bizfin.fresh;

import dev.assay.suites.bizfin.wording.Words;
import dev.assay.suites.wording.Language;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** ELR: a company's events in order of time. Two are dated, and each of the rest is placed relative to another. */
record Timeline(Company company, List<Moment> moments) implements Problem {
    private static final int KINDS = Words.book(Language.EN).ways("elr.event").size();
    private static final int DATED = 2;

    /**
     * One event.
     *
     * @param event its place in the phrasebooks
     * @param anchor the event that it is placed by, or null if it is dated
     * @param move the day's price change in percent, which has no bearing on the order
     */
    record Moment(int event, LocalDate date, @Nullable Integer anchor, BigDecimal move) {}

    static Timeline draw(Dice dice) {
        int count = dice.between(5, 7);
        List<Integer> events = dice.places(KINDS, count);
        LocalDate start = dice.day();
        List<LocalDate> weekdays = start.datesUntil(start.plusDays(70))
                .filter(day -> day.getDayOfWeek().compareTo(DayOfWeek.FRIDAY) <= 0)
                .toList();
        List<LocalDate> dates = dice.some(weekdays, count);
        return new Timeline(
                Company.draw(dice, 2).get(0),
                dice.shuffled(IntStream.range(0, count)
                        .mapToObj(at -> new Moment(
                                events.get(at),
                                dates.get(at),
                                at < DATED ? null : events.get(dice.between(Math.max(0, at - 2), at - 1)),
                                Dice.cents(dice.uniform(0.5, 9))))
                        .toList()));
    }

    @Override
    public String prompt(Words words) {
        return words.say(
                "elr.prompt",
                "role",
                words.say("role"),
                "task",
                words.say("elr.timeline", "company", company.name(words)),
                "events",
                Words.numbered(
                        moments,
                        moment -> words.sentences(
                                List.of(placed(moment, words), words.say("elr.move", "figure", moment.move)))));
    }

    @Override
    public String gold(Words words) {
        return Problem.listed(inOrder().map(moment -> moments.indexOf(moment) + 1));
    }

    @Override
    public List<String> proof(Words words) {
        return inOrder()
                .map(moment -> "Event " + (moments.indexOf(moment) + 1) + " falls on " + moment.date + ".")
                .toList();
    }

    private Stream<Moment> inOrder() {
        return moments.stream().sorted(Comparator.comparing(Moment::date));
    }

    private String placed(Moment moment, Words words) {
        String event = words.entry("elr.event", moment.event);
        return moments.stream()
                .filter(other -> Objects.equals(other.event, moment.anchor))
                .findFirst()
                .map(anchor -> {
                    long days = Math.abs(ChronoUnit.DAYS.between(anchor.date, moment.date));
                    return words.sentence(
                            moment.date.isAfter(anchor.date) ? "elr.after" : "elr.before",
                            "event",
                            event,
                            "anchor",
                            words.entry("elr.event", anchor.event),
                            "gap",
                            days > 7 && days % 7 == 0
                                    ? words.say("elr.weeks", "number", days / 7)
                                    : words.say(days == 1 ? "elr.day" : "elr.days", "number", days));
                })
                .orElseGet(() -> words.sentence("elr.dated", "event", event, "date", words.date(moment.date)));
    }
}

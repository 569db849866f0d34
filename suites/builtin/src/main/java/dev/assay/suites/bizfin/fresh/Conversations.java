package dev.assay.suites.bizfin.fresh;

import dev.assay.contracts.Ids;
import dev.assay.contracts.Json;
import dev.assay.suites.bizfin.wording.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** FMP: which conversations does each description fit? Users correct themselves, and most differ in one field. */
record Conversations(List<Talk> talks, List<Description> descriptions) implements Problem {
    private static final List<Request.Field> FIELDS = List.of(Request.Field.values());

    /**
     * One conversation.
     *
     * @param asked the request as it was first put, and after each correction
     * @param aside a company that comes up and is not asked about
     */
    record Talk(List<Request> asked, Company aside, boolean digresses) {
        Request request() {
            return asked.get(asked.size() - 1);
        }
    }

    /** Fits the requests that share these fields with its own. */
    record Description(Request request, List<Request.Field> fields) {
        boolean fits(Talk talk) {
            return fields.stream()
                    .allMatch(field -> request.get(field).equals(talk.request().get(field)));
        }

        List<Object> values() {
            return fields.stream().map(request::get).toList();
        }
    }

    static Conversations draw(Dice dice) {
        List<Company> companies = Company.draw(dice, 3);
        List<Request.Measure> measures = dice.some(List.of(Request.Measure.values()), 3);
        List<Request.Intent> intents = dice.some(List.of(Request.Intent.values()), 4);
        int year = dice.between(2022, 2024);
        List<Integer> numbers = dice.places(4, 2);
        Supplier<Request> any = () -> new Request(
                dice.one(companies),
                dice.one(measures),
                new Request.Quarter(year - dice.between(0, 1), dice.one(numbers) + 1),
                dice.one(intents));

        List<Talk> talks = new ArrayList<>();
        for (int count = dice.between(8, 20); talks.size() < count; ) {
            Request request = talks.isEmpty() || dice.chance(0.3)
                    ? any.get()
                    : changed(dice.one(talks).request(), dice.one(FIELDS), any);
            List<Request> asked = new ArrayList<>(List.of(request));
            for (Request.Field field : dice.some(FIELDS.subList(0, 3), dice.between(0, 2))) {
                asked.add(0, changed(asked.get(0), field, any));
            }
            Company aside = Dice.until(
                    () -> dice.one(companies),
                    company -> asked.stream().noneMatch(each -> each.company().equals(company)));
            talks.add(new Talk(asked, aside, dice.chance(0.4)));
        }

        Map<List<Object>, Description> descriptions = new LinkedHashMap<>();
        for (int count = dice.between(4, 8); descriptions.size() < count; ) {
            Description description = new Description(
                    dice.one(talks).request(),
                    dice.some(FIELDS, dice.between(2, 4)).stream().sorted().toList());
            descriptions.putIfAbsent(description.values(), description);
        }
        return new Conversations(dice.shuffled(talks), List.copyOf(descriptions.values()));
    }

    private static Request changed(Request request, Request.Field field, Supplier<Request> any) {
        return Dice.until(() -> request.with(field, any.get()), other -> !other.equals(request));
    }

    @Override
    public String prompt(Words words) {
        return words.say(
                "fmp.prompt",
                "role",
                words.say("role"),
                "dialogues",
                IntStream.range(0, talks.size())
                        .mapToObj(at -> words.say("fmp.heading", "number", at + 1) + "\n" + text(talks.get(at), words))
                        .collect(Collectors.joining("\n\n")),
                "descriptions",
                Words.numbered(descriptions, each -> each.request.say(words, "fmp.description", each.fields)));
    }

    @Override
    public String gold(Words words) {
        return Json.write(IntStream.range(0, descriptions.size())
                .mapToObj(at -> Json.object()
                        .put(words.say("fmp.key"), at + 1)
                        .set("answer", Json.tree(Problem.numbers(talks, descriptions.get(at)::fits))))
                .toList());
    }

    @Override
    public List<String> proof(Words words) {
        return Stream.of(
                        Words.numbered(
                                talks, talk -> "Dialogue: " + talk.request().say(words, "fmp.description", FIELDS)),
                        Words.numbered(
                                descriptions,
                                each -> "Description: its "
                                        + each.fields.toString().toLowerCase(Locale.ROOT) + " are those of "
                                        + Problem.numbers(talks, each::fits)))
                .flatMap(String::lines)
                .toList();
    }

    private static String text(Talk talk, Words words) {
        List<String> turns = new ArrayList<>();
        Request before = null;
        for (Request request : talk.asked) {
            turns.add(before == null ? request.say(words, "fmp.ask", FIELDS) : correction(before, request, words));
            // The figure follows from the request, so two conversations never contradict each other.
            long figure = 100L
                    + Math.floorMod(
                            Ids.seed(Json.canonical(List.of(request.company(), request.measure(), request.quarter()))),
                            9000);
            turns.add(words.say("fmp.answer", "figure", BigDecimal.valueOf(figure), "company", talk.aside.name(words)));
            before = request;
        }
        if (talk.digresses) {
            turns.add(words.say("fmp.digression", "company", talk.aside.name(words)));
            turns.add(words.say("fmp.offer"));
        }
        turns.add(words.name("fmp.intent", talk.request().intent()));
        turns.add(words.say("fmp.closing", "company", talk.aside.name(words)));
        return IntStream.range(0, turns.size())
                .mapToObj(at -> words.say(at % 2 == 0 ? "fmp.user" : "fmp.assistant", "text", turns.get(at)))
                .collect(Collectors.joining("\n"));
    }

    private static String correction(Request before, Request after, Words words) {
        Request.Field field = FIELDS.stream()
                .filter(each -> !before.get(each).equals(after.get(each)))
                .findFirst()
                .orElseThrow();
        return words.say("fmp.correction", "old", before.text(field, words), "new", after.text(field, words));
    }
}

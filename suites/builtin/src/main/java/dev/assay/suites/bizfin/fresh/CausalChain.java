package dev.assay.suites.bizfin.fresh;

import dev.assay.suites.bizfin.wording.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** ELR: the events that follow from a trigger, in order. Each names its cause, and some belong to other chains. */
record CausalChain(String trigger, List<Link> links) implements Problem {

    /** Each line is a cause and its possible effects. It has no cycle. */
    private static final List<Link> GRAPH = """
            oil freight inflation margins
            drought food
            freight food margins
            tariff imports
            imports inflation margins
            food inflation retail
            inflation wages rate
            wages margins
            rate yields currency mortgage credit
            yields valuations mortgage
            currency exports
            exports layoffs capex
            mortgage homes
            homes builders
            builders steel layoffs
            steel layoffs
            credit capex defaults
            capex steel
            margins layoffs dividends
            layoffs retail defaults
            retail defaults
            defaults provisions
            provisions dividends
            dividends redemptions
            valuations redemptions listings
            redemptions listings""".lines()
            .map(line -> line.split(" ", -1))
            .flatMap(nodes -> Arrays.stream(nodes).skip(1).map(effect -> new Link(nodes[0], effect)))
            .toList();

    record Link(String cause, String effect) {}

    static CausalChain draw(Dice dice) {
        int length = dice.between(4, 6);
        List<Link> path = Dice.until(() -> walk(dice, length), walked -> walked.size() == length);
        Set<String> onPath = path.stream()
                .flatMap(link -> Stream.of(link.cause, link.effect))
                .collect(Collectors.toSet());
        Set<String> effects = new HashSet<>(onPath);
        Stream<Link> strays = dice.shuffled(GRAPH).stream()
                .filter(link -> !onPath.contains(link.cause) && effects.add(link.effect))
                .limit(dice.between(2, 4));
        return new CausalChain(
                path.get(0).cause,
                dice.shuffled(Stream.concat(path.stream(), strays).toList()));
    }

    private static List<Link> walk(Dice dice, int length) {
        List<Link> path = new ArrayList<>();
        for (List<Link> next = GRAPH; !next.isEmpty() && path.size() < length; ) {
            Link link = dice.one(next);
            path.add(link);
            next = GRAPH.stream().filter(each -> each.cause.equals(link.effect)).toList();
        }
        return path;
    }

    @Override
    public String prompt(Words words) {
        return words.say(
                "elr.prompt",
                "role",
                words.say("role"),
                "task",
                words.say("elr.chain", "trigger", words.entry("elr." + trigger, 0)),
                "events",
                Words.numbered(
                        links,
                        link -> words.sentence(
                                "elr.link",
                                "cause",
                                words.entry("elr." + link.cause, 1),
                                "effect",
                                words.entry("elr." + link.effect, 0))));
    }

    @Override
    public String gold(Words words) {
        return Problem.listed(chain().map(link -> links.indexOf(link) + 1));
    }

    @Override
    public List<String> proof(Words words) {
        return chain().map(link -> "Only event " + (links.indexOf(link) + 1) + " cites "
                        + words.entry("elr." + link.cause, 1) + ": " + words.entry("elr." + link.effect, 0) + ".")
                .toList();
    }

    private Stream<Link> chain() {
        return Stream.iterate(causedBy(trigger), Optional::isPresent, link -> causedBy(link.orElseThrow().effect))
                .map(Optional::orElseThrow);
    }

    private Optional<Link> causedBy(String cause) {
        return links.stream().filter(link -> link.cause.equals(cause)).findFirst();
    }
}

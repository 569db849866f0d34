package dev.assay.suites.finperma.plan;

import dev.assay.suites.finperma.persona.Investor;
import dev.assay.suites.finperma.question.Belief;
import dev.assay.suites.finperma.question.Kind;
import dev.assay.suites.finperma.question.Stem;
import dev.assay.suites.finperma.scoring.ErrorMode;
import dev.assay.suites.finperma.story.Story;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** What is usual in a cohort at one checkpoint: the answers of someone who knows the crowd and not the person. */
final class Norms {
    /** In a smaller group, the commonest answer is mostly chance. */
    private static final int LEAST_GROUP = 20;

    private static final int YEARS_IN_AGE_GROUP = 15;

    private final List<Story> stories;
    private final Map<Group, List<Offer>> groups = new HashMap<>();

    /** @param peers a type or an age group; empty for everyone */
    private record Group(Stem stem, String peers) {}

    Norms(List<Story> stories, List<Offer> offers) {
        this.stories = stories;
        for (Offer offer : offers) {
            for (Group group : List.of(everyone(offer), peers(offer))) {
                groups.computeIfAbsent(group, unused -> new ArrayList<>()).add(offer);
            }
        }
    }

    List<Belief> beliefs(Offer offer) {
        Stem stem = offer.truth().stem();
        List<Belief> beliefs = new ArrayList<>(offer.truth().beliefs());
        // Sectors and the order of trades are near uniform, and hardly two people share a sum or an age.
        boolean hasUsual = stem.kind() == Kind.UNSEEN_EVENT
                || (stem.kind() == Kind.ATTRIBUTE && !stem.topic().equals(Stem.AGE));
        if (hasUsual) {
            usual(everyone(offer), offer)
                    .ifPresent(answer -> beliefs.add(new Belief(ErrorMode.ZERO_MEMORY_DEFAULT, answer)));
        }
        if (hasUsual || stem.kind().isLevel() || stem.kind() == Kind.TREND) {
            usual(peers(offer), offer).ifPresent(answer -> beliefs.add(new Belief(ErrorMode.STEREOTYPE, answer)));
        }
        return beliefs.stream().distinct().toList();
    }

    /** The one who is asked is left out, or their own gold would draw the usual answer toward it. */
    private Optional<String> usual(Group group, Offer asked) {
        List<String> answers = Objects.requireNonNull(groups.get(group)).stream()
                .filter(offer -> offer.member() != asked.member())
                .map(Offer::gold)
                .toList();
        if (answers.size() < LEAST_GROUP) {
            return Optional.empty();
        }
        if (group.stem().kind().isLevel()) {
            double mean = answers.stream().mapToInt(Integer::parseInt).average().orElseThrow();
            return Optional.of(Integer.toString(Story.level((int) mean)));
        }
        return answers.stream()
                .distinct()
                .max(Comparator.comparingInt(answer -> Collections.frequency(answers, answer)));
    }

    private static Group everyone(Offer offer) {
        return new Group(offer.truth().stem(), "");
    }

    private Group peers(Offer offer) {
        Investor investor = stories.get(offer.member()).investor();
        Stem stem = offer.truth().stem();
        return new Group(
                stem,
                stem.kind() == Kind.ATTRIBUTE
                        ? "age " + investor.age() / YEARS_IN_AGE_GROUP
                        : investor.type().name());
    }
}

package dev.assay.suites.finperma.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.assay.suites.finperma.event.Length;
import dev.assay.suites.finperma.impact.World;
import dev.assay.suites.finperma.question.Belief;
import dev.assay.suites.finperma.question.Kind;
import dev.assay.suites.finperma.question.Stem;
import dev.assay.suites.finperma.question.Truth;
import dev.assay.suites.finperma.story.Story;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NormsTest {
    private static final int MEMBERS = 21;

    @Test
    void anInvestorsOwnGoldDoesNotMoveTheirUsualAnswer() {
        assertThat(beliefsOfTheLast("nurse")).hasSize(2).isEqualTo(beliefsOfTheLast("doctor"));
    }

    /** The others are evenly split, so the last one's job would decide. */
    private static List<Belief> beliefsOfTheLast(String job) {
        Story story = new Story(7, World.STANDARD.trajectory(7, 0, new Length(5, 8)));
        List<Offer> offers = IntStream.range(0, MEMBERS)
                .mapToObj(member -> offer(member, member == MEMBERS - 1 ? job : member % 2 == 0 ? "nurse" : "doctor"))
                .toList();
        return new Norms(Collections.nCopies(MEMBERS, story), offers).beliefs(offers.get(MEMBERS - 1));
    }

    private static Offer offer(int member, String job) {
        return new Offer(member, new Truth(new Stem(Kind.ATTRIBUTE, "job"), job, null, null, List.of()));
    }
}

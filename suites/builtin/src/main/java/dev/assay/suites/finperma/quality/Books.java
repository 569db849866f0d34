package dev.assay.suites.finperma.quality;

import dev.assay.suites.finperma.impact.Trajectory;
import dev.assay.suites.finperma.story.Beat;
import dev.assay.suites.finperma.story.Scene;
import dev.assay.suites.finperma.story.Story;
import dev.assay.suites.finperma.wording.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Financial plausibility: reads trades and balances out of a session's words, and holds them to the accounts. */
final class Books {
    private static final Pattern CLAUSE = Pattern.compile("[,.](?!\\d)|[;，；。、—]|\\b(?:and|plus|with|while)\\b");

    private final Cues cues;
    private final long sharesBefore;
    private final long depositsBefore;
    private final long sharesAfter;
    private final long depositsAfter;
    private final String event;

    Books(Story story, Scene scene, Words words) {
        cues = new Cues(words);
        Trajectory past = story.trajectory().prefix(scene.events());
        boolean trades = scene.subject() == Scene.Subject.EVENT;
        sharesAfter = story.amount(past.state().risk());
        sharesBefore = trades ? story.amount(past.last().before().risk()) : sharesAfter;
        depositsAfter = story.pot() - sharesAfter;
        depositsBefore = story.pot() - sharesBefore;
        event = trades ? words.of(past.last().event()).phrase() : "";
    }

    /** What is wrong with the client's wording of this beat. */
    Optional<String> fault(Beat draft, String said) {
        String text = withoutEvent(said);
        return switch (draft.fact()) {
            case PURCHASE -> trade(text, "buy", "bought", depositsBefore);
            case SALE -> trade(text, "sell", "sold", sharesBefore);
            case NO_TRADE ->
                cues.has("idle", text) && sides(text).isEmpty()
                        ? Optional.empty()
                        : Optional.of("must say that the client made no trade");
            case BALANCES ->
                isLabelled(text, sharesAfter, "shares") && isLabelled(text, depositsAfter, "deposits")
                        ? invented(draft.client(), text)
                        : Optional.of("must say which sum is in shares and which in deposits, as its draft does");
            default -> invented(draft.client(), text);
        };
    }

    Optional<String> invented(String draft, String text) {
        return sides(draft).containsAll(sides(withoutEvent(text)))
                ? Optional.empty()
                : Optional.of("tells of a trade that was not made");
    }

    private Optional<String> trade(String text, String side, String verb, long available) {
        if (Words.numbers(text).stream().anyMatch(amount -> amount > available)) {
            return Optional.of("trades more than the client has");
        }
        return sides(text).equals(List.of(side)) && !cues.has("idle", text)
                ? Optional.empty()
                : Optional.of("must say that the client " + verb + " shares, and tell of no other trade");
    }

    private List<String> sides(String text) {
        String done = cues.of("idle").matcher(text).replaceAll(" ");
        return Stream.of("buy", "sell").filter(side -> cues.has(side, done)).toList();
    }

    private boolean isLabelled(String text, long amount, String label) {
        return CLAUSE.splitAsStream(text)
                .anyMatch(clause -> Words.numbers(clause).equals(List.of((double) amount)) && cues.has(label, clause));
    }

    /** An event's name may hold figures and words of trade. */
    private String withoutEvent(String text) {
        return Pattern.compile(event, Pattern.LITERAL | Pattern.CASE_INSENSITIVE)
                .matcher(text)
                .replaceAll("");
    }
}

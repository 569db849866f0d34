package dev.assay.suites.convfinre.dialogue;

import dev.assay.suites.convfinre.persona.Field;
import dev.assay.suites.convfinre.persona.Questionnaire;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** The onboarding interview: work and life, money, goals and experience, and a crash. */
final class InterviewTemplate {
    static final int EXCHANGES = 4;
    private static final Pattern FULL_STOP = Pattern.compile("[.。]$");

    private final Questionnaire answers;
    private final Voice voice;

    InterviewTemplate(Questionnaire answers, Voice voice) {
        this.answers = answers;
        this.voice = voice;
    }

    /** The advisor's and the client's, in turn. */
    List<Line> lines() {
        List<Line> lines = new ArrayList<>();
        for (int exchange = 1; exchange <= EXCHANGES; exchange++) {
            List<String> advisor = new ArrayList<>();
            List<String> client = new ArrayList<>();
            mismatchBefore(exchange).ifPresent(mismatch -> {
                advisor.add(voice.say("mismatch." + mismatch));
                client.add(voice.say("mismatch.reply"));
            });
            advisor.add(voice.say("ask." + exchange));
            client.addAll(answersIn(exchange));
            lines.add(new Line("advisor_" + exchange, voice.phrases().sentences(advisor), null));
            lines.add(new Line("client_" + exchange, voice.phrases().sentences(client), null));
        }
        return lines;
    }

    /** What does not add up in the answers so far, which the advisor raises before the next question. */
    private Optional<String> mismatchBefore(int exchange) {
        boolean thinCash = answers.says(Field.EMERGENCY_MONTHS, "thin");
        if (exchange == Field.LARGE_EXPENSE.exchange() + 1 && thinCash && answers.says(Field.LARGE_EXPENSE, "yes")) {
            return Optional.of("expense");
        }
        if (exchange != Field.GOALS.exchange() + 1) {
            return Optional.empty();
        }
        if (answers.says(Field.GOALS, "growth")) {
            return thinCash
                    ? Optional.of("cash")
                    : Optional.of("experience").filter(unused -> answers.says(Field.EXPERIENCE_YEARS, "short"));
        }
        return Optional.of("horizon")
                .filter(unused -> answers.says(Field.GOALS, "preservation") && answers.says(Field.AGE_GROUP, "25_34"));
    }

    private List<String> answersIn(int exchange) {
        List<String> sentences = new ArrayList<>();
        List<String> declined = new ArrayList<>();
        for (Field field : Field.values()) {
            if (field.exchange() != exchange) {
                continue;
            }
            String topic = voice.phrases().text("topic." + field.key());
            String invented = answers.invented().get(field.key());
            if (invented != null) {
                sentences.add(voice.say(field.key() + "." + invented));
            } else if (answers.given().containsKey(field.key())) {
                sentences.add(given(field.key(), topic));
            } else {
                declined.add(topic);
            }
        }
        if (exchange == 1) {
            answers.extras().forEach(key -> sentences.add(given(key, key.replace('_', ' '))));
        }
        if (!declined.isEmpty()) {
            sentences.add(voice.say("declined", Map.of("topics", anyOf(declined))));
        }
        return sentences;
    }

    private String given(String key, String topic) {
        String answer = FULL_STOP
                .matcher(Objects.requireNonNull(answers.given().get(key)))
                .replaceFirst("");
        return voice.say("given", Map.of("topic", topic, "answer", answer));
    }

    private String anyOf(List<String> topics) {
        int last = topics.size() - 1;
        return last == 0
                ? topics.get(0)
                : String.join(voice.phrases().text("between_topics"), topics.subList(0, last))
                        + voice.phrases().text("before_last_topic")
                        + topics.get(last);
    }
}

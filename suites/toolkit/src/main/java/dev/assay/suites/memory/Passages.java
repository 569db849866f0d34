package dev.assay.suites.memory;

import dev.assay.contracts.inference.Message;
import dev.assay.suites.stage.Recall.Passage;
import dev.assay.suites.stage.Recall.Place;
import dev.assay.suites.stage.Session;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Sessions as text: one dated passage an exchange, the same in a full history as in what a retriever returns. */
final class Passages {
    private Passages() {}

    /** In time order. */
    static List<Passage> of(List<Session> sessions) {
        List<Passage> passages = new ArrayList<>();
        for (int place = 0; place < sessions.size(); place++) {
            Session session = sessions.get(place);
            boolean chinese = isChinese(session);
            List<List<Message>> exchanges = session.exchanges();
            for (int exchange = 0; exchange < exchanges.size(); exchange++) {
                String turns = exchanges.get(exchange).stream()
                        .map(turn -> speaker(turn, chinese) + turn.content())
                        .collect(Collectors.joining("\n"));
                passages.add(new Passage(dated(session, turns), new Place(place, exchange)));
            }
        }
        return passages;
    }

    /** The passages at these indexes, in time order. */
    static List<Passage> pick(List<Passage> passages, List<Integer> indexes) {
        return indexes.stream().sorted().map(passages::get).toList();
    }

    /** The indexes of the highest scores, best first. Of equal ones, the earlier wins. */
    static List<Integer> best(double[] scores, int most) {
        return IntStream.range(0, scores.length)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -scores[index]))
                .limit(most)
                .toList();
    }

    static String dated(Session session, String text) {
        return session.date() == null ? text : "[" + session.date() + "] " + text;
    }

    static boolean isChinese(Session session) {
        return session.messages().stream()
                .limit(1)
                .anyMatch(message -> message.content().codePoints().anyMatch(Character::isIdeographic));
    }

    private static String speaker(Message turn, boolean chinese) {
        if (turn.role() == Message.Role.USER) {
            return chinese ? "客户：" : "Client: ";
        }
        return chinese ? "顾问：" : "Advisor: ";
    }
}

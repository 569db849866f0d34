package dev.assay.suites.memory;

import dev.assay.contracts.inference.Message;
import dev.assay.contracts.inference.Step;
import dev.assay.suites.stage.History;
import dev.assay.suites.stage.Memory;
import dev.assay.suites.stage.Recall;
import dev.assay.suites.stage.Recall.Passage;
import dev.assay.suites.stage.Recall.Place;
import dev.assay.suites.stage.Session;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * {@code hybrid}: stable facts apart from dated changes of preference, plus raw evidence. It files the investor's own
 * words by their {@link Topic}, so it needs no model and can't misquote.
 */
record HybridMemory(int topK) implements Memory {
    /** One turn of the investor's. */
    private record Remark(Topic topic, Place place, Passage passage) {}

    @Override
    public Optional<Need> needs() {
        return Optional.empty();
    }

    /** A remark is filed by what had been said up to it, so the histories can share the filing. */
    @Override
    public Step<List<Recall>> begin(String name, List<History> histories) {
        Bm25 bm25 = new Bm25();
        List<Remark> remarks = remarks(History.allSessions(histories));
        return new Step.Done<>(histories.stream()
                .map(history -> recall(
                        bm25,
                        history,
                        remarks.stream()
                                .filter(remark -> remark.place().session()
                                        < history.sessions().size())
                                .toList()))
                .toList());
    }

    /** The first facts and the latest changes are kept, so that the recall does not grow with the history. */
    private Recall recall(Bm25 bm25, History history, List<Remark> remarks) {
        List<Remark> facts = about(Topic.FACT, remarks).stream().limit(topK).toList();
        List<Remark> changes = changes(remarks);

        Set<Place> filed = new HashSet<>();
        Stream.concat(facts.stream(), changes.stream()).forEach(remark -> filed.add(remark.place()));
        List<Passage> exchanges = Passages.of(history.sessions());
        List<Integer> matches =
                bm25.search(exchanges.stream().map(Passage::text).toList(), history.query(), exchanges.size()).stream()
                        .filter(index -> !filed.contains(exchanges.get(index).place()))
                        .limit((topK + 1) / 2)
                        .toList();

        boolean chinese = history.sessions().stream().limit(1).anyMatch(Passages::isChinese);
        List<Passage> recalled = new ArrayList<>();
        add(recalled, chinese ? "客户自述的基本情况：" : "What the client has said about themselves:", passages(facts));
        add(
                recalled,
                chinese ? "客户提到的持仓和调整（由早到晚）：" : "Holdings and changes that the client has spoken of, oldest first:",
                passages(changes));
        add(
                recalled,
                chinese ? "与问题相关的其他对话：" : "Other exchanges that bear on the question:",
                Passages.pick(exchanges, matches));
        return new Recall(recalled);
    }

    /** A trade's size means little without what there was, so the first and the latest holdings stand among them. */
    private List<Remark> changes(List<Remark> remarks) {
        List<Remark> decisions = about(Topic.DECISION, remarks);
        List<Remark> holdings = about(Topic.HOLDINGS, remarks);
        Set<Remark> kept = new HashSet<>(latest(decisions, topK));
        holdings.stream().findFirst().ifPresent(kept::add);
        kept.addAll(latest(holdings, 1));
        return remarks.stream().filter(kept::contains).toList();
    }

    private static List<Remark> remarks(List<Session> sessions) {
        List<Remark> remarks = new ArrayList<>();
        for (int at = 0; at < sessions.size(); at++) {
            Session session = sessions.get(at);
            List<List<Message>> exchanges = session.exchanges();
            String prompt = "";
            for (int exchange = 0; exchange < exchanges.size(); exchange++) {
                List<Message> turns = exchanges.get(exchange);
                if (turns.get(0).role() == Message.Role.USER) {
                    String words = turns.get(0).content();
                    Place place = new Place(at, exchange);
                    remarks.add(new Remark(
                            Topic.of(prompt, words), place, new Passage(Passages.dated(session, words), place)));
                }
                Message last = turns.get(turns.size() - 1);
                prompt = last.role() == Message.Role.ASSISTANT ? last.content() : "";
            }
        }
        return remarks;
    }

    private static List<Remark> about(Topic topic, List<Remark> remarks) {
        return remarks.stream().filter(remark -> remark.topic() == topic).toList();
    }

    private static List<Remark> latest(List<Remark> remarks, int most) {
        return remarks.subList(Math.max(0, remarks.size() - most), remarks.size());
    }

    private static List<Passage> passages(List<Remark> remarks) {
        return remarks.stream().map(Remark::passage).toList();
    }

    private static void add(List<Passage> recalled, String heading, List<Passage> section) {
        if (!section.isEmpty()) {
            recalled.add(new Passage(heading, null));
            recalled.addAll(section);
        }
    }
}

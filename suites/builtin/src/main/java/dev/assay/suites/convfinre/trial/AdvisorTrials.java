package dev.assay.suites.convfinre.trial;

import dev.assay.contracts.inference.Message;
import dev.assay.contracts.run.Variant;
import dev.assay.suites.convfinre.item.Decision;
import dev.assay.suites.convfinre.item.Gold;
import dev.assay.suites.convfinre.item.Interview;
import dev.assay.suites.convfinre.market.Stock;
import dev.assay.suites.convfinre.market.Window;
import dev.assay.suites.convfinre.wording.Phrases;
import dev.assay.suites.stage.Baseline;
import dev.assay.suites.stage.Context;
import dev.assay.suites.stage.History;
import dev.assay.suites.stage.Session;
import dev.assay.suites.stage.TrialStage;
import dev.assay.suites.wording.Figures;
import dev.assay.suites.wording.Phrasebook;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Presents a step as a chat that strict templates accept: a system message, then user and assistant in turn. */
public final class AdvisorTrials implements TrialStage {
    /** The part of a past step that is spoken. */
    record Talk(String advice, String reply) {}

    @Override
    public void check(Variant variant) {
        VariantOptions.hasHistory(variant);
    }

    @Override
    public List<Message> prompt(Context context, Variant variant) {
        Interview interview = context.one(Interview.BLOCK, Interview.class);
        Phrasebook phrases = Phrases.in(interview.language());
        List<Message> chat = new ArrayList<>();
        chat.add(Message.system(phrases.text("prompt.system")));
        chat.addAll(onboarding(interview));
        // The experts are announced in the assistant's next turn, since a second system message is often refused.
        String announcement = phrases.text("prompt.experts") + "\n\n";
        for (Talk step : VariantOptions.pastSteps(context, variant, Talk.class)) {
            chat.add(Message.assistant(announcement + step.advice()));
            chat.add(Message.user(step.reply()));
            announcement = "";
        }
        chat.add(Message.assistant(announcement + phrases.text("prompt.ready")));
        chat.add(Message.user(task(context.one(Decision.BLOCK, Decision.class), phrases)));
        return chat;
    }

    /** The interview is the first session, and each step that has passed is another. */
    @Override
    public History history(Context context, Variant variant) {
        Interview interview = context.one(Interview.BLOCK, Interview.class);
        Phrasebook phrases = Phrases.in(interview.language());
        List<Message> opening = onboarding(interview);
        opening.add(Message.assistant(phrases.text("prompt.experts")));
        List<Session> sessions = new ArrayList<>(List.of(new Session(null, opening)));
        for (Talk step : VariantOptions.pastSteps(context, variant, Talk.class)) {
            sessions.add(new Session(null, List.of(Message.assistant(step.advice()), Message.user(step.reply()))));
        }
        String task = task(context.one(Decision.BLOCK, Decision.class), phrases);
        return new History(sessions, task, List.of(Message.system(phrases.text("prompt.system")), Message.user(task)));
    }

    @Override
    public List<Baseline> baselines() {
        return Baselines.ALL;
    }

    private static List<Message> onboarding(Interview interview) {
        List<Message> chat = new ArrayList<>();
        chat.add(Message.user(Phrases.in(interview.language()).text("prompt.greeting")));
        for (Interview.Exchange exchange : interview.exchanges()) {
            chat.add(Message.assistant(exchange.advisor()));
            chat.add(Message.user(exchange.client()));
        }
        return chat;
    }

    private static String task(Decision decision, Phrasebook phrases) {
        Window window = decision.window();
        return phrases.text(
                "prompt.task",
                Map.of(
                        "step", Integer.toString(decision.step()),
                        "date", decision.date().toString(),
                        "first", window.first().toString(),
                        "last", window.last().toString(),
                        "count", Integer.toString(window.stocks().size()),
                        "tickers", String.join(", ", window.tickers()),
                        "key", Gold.ANSWER_KEY,
                        "market",
                                window.stocks().stream()
                                        .map(stock -> line(stock, phrases))
                                        .collect(Collectors.joining("\n"))));
    }

    private static String line(Stock stock, Phrasebook phrases) {
        return phrases.text(
                "prompt.stock",
                Map.of(
                        "stock", stock.ticker(),
                        "return", Figures.percent(stock.cumulativeReturn(), 2),
                        "sd", Figures.fixed(StrictMath.sqrt(stock.variance()), 4),
                        "drawdown", Figures.sixDigits(stock.drawdown()),
                        "mean", Figures.sixDigits(stock.mean()),
                        "variance", Figures.sixDigits(stock.variance()),
                        "close", Figures.sixDigits(stock.lastClose()),
                        "closes",
                                stock.closes().stream().map(Figures::sixDigits).collect(Collectors.joining(", "))));
    }
}

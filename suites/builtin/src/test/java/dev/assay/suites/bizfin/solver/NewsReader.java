package dev.assay.suites.bizfin.solver;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;

/** The two tasks that turn on whether news is good or bad. */
final class NewsReader {
    private static final List<String> GOOD_OR_BAD = List.of(
            "won a|kept its|threw out|fine overturned|cleared|no longer barred|buy back|called off|lifted|taken off|ahead of"
                    + "|has ended|bought|premium|will join|out of danger|sold out|no fault|without charges|refund"
                    + "|拿下|留住|驳回|撤销|获准|解除|将回购|取消了|上调至|移出|提前投产|已经结束|增持|溢价|纳入|摆脱|售罄|并无缺陷|结案|退税",
            "lost a|failed to|pay damages|reversed|refused|suspended|discount|halted|junk|breached|fire shut|broke down"
                    + "|unloaded|withdrew|dropped|warned|recalling|postponed|prosecutors|resigned"
                    + "|夺走|未能|判令|推翻|拒绝|暂停|折价|叫停|垃圾级|违反|火灾|破裂|减持|撤回|剔除|警示|召回|推迟|检方|辞任");
    private static final String FIGURE = "(\\d[\\d,]*\\.\\d+)";
    private static final String BENCHMARK =
            "(?:expected |consensus of |from |compared with |paid |was |against |预期为|由|此前为|去年为|同期为)" + FIGURE;
    private static final List<String> WORRIED_CALM_OR_NEITHER = List.of(
            "sell everything|can't sleep|scared|never get|knots|not managing|清仓|睡不着|害怕|回不来|揪着|做不到",
            "long run|no rush|not worried|comfortable|shrug|sleep well|长线|不着急|不担心|踏实|一笑了之|很香",
            "^(?:when|how|where|what is|what does)|几点|怎么算|哪里|多少|怎么更换|什么作用");

    private NewsReader() {}

    static String anomaly(Page page) {
        String company = Page.companies(page.section(0)).get(0);
        int window = Integer.parseInt(Page.first("(\\d+)(?: calendar|个自然日)", page.section(0)));
        Page.Table table = page.tables(1).get(0);
        List<Double> closes = table.column(company);
        int jump = IntStream.range(1, closes.size())
                .boxed()
                .max(Comparator.comparingDouble(day -> Math.abs(closes.get(day) / closes.get(day - 1) - 1)))
                .orElseThrow();
        LocalDate day = LocalDate.parse(List.copyOf(table.rows().keySet()).get(jump));
        boolean wantsRelated = !Page.has("Irrelevant|无关", page.section(3));
        List<String> news = page.numbered(2);
        return Page.commas(Page.numbers(news.size(), at -> {
            long before = ChronoUnit.DAYS.between(Page.dates(news.get(at)).get(0), day);
            return wantsRelated
                    == (Page.companies(news.get(at)).get(0).equals(company)
                            && before >= 0
                            && before <= window
                            && isGood(news.get(at)) == (closes.get(jump) > closes.get(jump - 1)));
        }));
    }

    static String sentiment(Page page) {
        List<String> rubric = page.section(1).lines().toList();
        List<Double> weights =
                Page.all("\\d+", rubric.get(0)).stream().map(Page::number).toList();
        List<String> said = Page.all("cautious|balanced|aggressive|保守|稳健|激进", page.section(2));
        int temper = Page.which(List.of("cautious|保守", "balanced|稳健", "aggressive|激进"), said.get(said.size() - 1))
                .orElseThrow();
        double k = Page.number(Page.all("\\d(?:\\.\\d)?", rubric.get(1)).get(temper));

        Page.Table stocks = page.tables(3).get(0);
        ToDoubleBiFunction<String, Integer> cell =
                (stock, column) -> stocks.at(stock, stocks.columns().get(column));
        IntToDoubleFunction worth = column -> stocks.rows().keySet().stream()
                .mapToDouble(stock -> cell.applyAsDouble(stock, 0) * cell.applyAsDouble(stock, column))
                .sum();
        Page.Table market = page.tables(4).get(0);
        List<Double> index = market.column(market.columns().get(0));
        int last = index.size() - 1;
        int days = Integer.parseInt(Page.first("\\d+", rubric.get(3)));
        int gloom = page.numbered(5).stream()
                .filter(story -> cell.applyAsDouble(Page.companies(story).get(0), 0) > 0)
                .mapToInt(story -> isGood(story) ? -1 : 1)
                .sum();
        int worry = page.numbered(6).stream()
                .mapToInt(message -> List.of(1, -1, 0)
                        .get(Page.which(WORRIED_CALM_OR_NEITHER, message).orElseThrow()))
                .sum();
        double panic = weights.get(0)
                - k
                        * (weights.get(1) * (worth.applyAsDouble(2) / worth.applyAsDouble(1) - 1)
                                + weights.get(2) * (index.get(last) / index.get(last - days) - 1))
                + weights.get(3) * gloom
                + weights.get(4) * worry;
        return Page.rounded(Math.max(weights.get(5), Math.min(weights.get(6), panic)), 1);
    }

    private static boolean isGood(String story) {
        List<String> figures = Page.all(FIGURE, story);
        if (figures.isEmpty()) {
            return Page.which(GOOD_OR_BAD, story).orElseThrow() == 0;
        }
        String benchmark = Page.first(BENCHMARK, story);
        boolean higher = Page.number(figures.get(1 - figures.indexOf(benchmark))) > Page.number(benchmark);
        return higher != Page.has("cost per unit|churn|成本|流失", story);
    }
}

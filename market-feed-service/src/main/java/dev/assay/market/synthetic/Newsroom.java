package dev.assay.market.synthetic;

import dev.assay.calendars.Market;
import dev.assay.contracts.Ids;
import dev.assay.contracts.market.News;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;

/** Words a synthetic market's jumps as headlines, in its own language. */
final class Newsroom {
    private static final Stories COMPANY = new Stories(
            List.of(
                    "%s beats quarterly profit forecasts|%s季度利润超出预期",
                    "%s wins a large multi-year contract|%s签下多年期大额合同",
                    "%s raises its outlook for the year|%s上调全年业绩指引",
                    "%s announces a share buyback|%s宣布回购股份"),
            List.of(
                    "%s misses quarterly profit forecasts|%s季度利润不及预期",
                    "%s loses its largest customer|%s失去最大客户",
                    "%s cuts its outlook for the year|%s下调全年业绩指引",
                    "Regulators open an inquiry into %s|监管机构对%s立案调查"));
    private static final Stories SECTOR = new Stories(
            List.of("New rules favour the %s sector|新政策利好%s板块", "Orders surge across the %s sector|%s板块订单大增"),
            List.of(
                    "New rules raise costs in the %s sector|新规推高%s板块成本",
                    "Demand slumps across the %s sector|%s板块需求下滑"));
    private static final Stories ECONOMY = new Stories(
            List.of(
                    "The central bank cuts rates unexpectedly|央行意外降息",
                    "Growth figures come in above forecasts|经济增长数据好于预期"),
            List.of(
                    "The central bank raises rates unexpectedly|央行意外加息",
                    "Growth figures fall short of forecasts|经济增长数据不及预期"));
    private static final Map<String, String> CHINESE_SECTORS = Map.ofEntries(
            Map.entry("Communication Services", "通信服务"),
            Map.entry("Consumer Discretionary", "可选消费"),
            Map.entry("Consumer Staples", "主要消费"),
            Map.entry("Energy", "能源"),
            Map.entry("Financials", "金融"),
            Map.entry("Health Care", "医药卫生"),
            Map.entry("Industrials", "工业"),
            Map.entry("Information Technology", "信息技术"),
            Map.entry("Materials", "原材料"),
            Map.entry("Real Estate", "房地产"),
            Map.entry("Utilities", "公用事业"));

    private final boolean chinese;
    private final Random random;
    private final List<News> news = new ArrayList<>();

    /** Each headline is in English and then, after a bar, in Chinese. */
    private record Stories(List<String> good, List<String> bad) {}

    Newsroom(Market market, Random random) {
        this.chinese = market == Market.CN;
        this.random = random;
    }

    BiConsumer<Instant, Boolean> economy() {
        return reporter(ECONOMY, "", List.of());
    }

    BiConsumer<Instant, Boolean> sector(String sector, List<String> symbols) {
        return reporter(SECTOR, chinese ? CHINESE_SECTORS.getOrDefault(sector, sector) : sector, symbols);
    }

    BiConsumer<Instant, Boolean> company(String symbol) {
        return reporter(COMPANY, symbol, List.of(symbol));
    }

    List<News> since(Instant time) {
        return news.stream()
                .filter(each -> !each.knownAt().isBefore(time))
                .sorted(Comparator.comparing(News::knownAt).thenComparing(News::id))
                .toList();
    }

    private BiConsumer<Instant, Boolean> reporter(Stories stories, String topic, List<String> symbols) {
        return (time, good) -> {
            List<String> choices = good ? stories.good() : stories.bad();
            String title = choices.get(random.nextInt(choices.size()))
                    .split("\\|", -1)[chinese ? 1 : 0]
                    .replace("%s", topic);
            news.add(new News(Ids.of(time, title), symbols, time, time, title, null, "synthetic", null));
        };
    }
}

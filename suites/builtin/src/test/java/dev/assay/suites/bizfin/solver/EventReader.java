package dev.assay.suites.bizfin.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Orders events by the causes that they name, or by their dates. */
final class EventReader {
    /** Each names one event, as it happens or as it is referred to. */
    private static final List<String> TOPICS = List.of(
            "crude|barrel|原油|油价",
            "freight|transport|运费|运输",
            "drought|crop|干旱|歉收",
            "food|grocery|食品|买菜",
            "tariff|customs|关税|海关",
            "imported|foreign|进口|境外",
            "inflation|consumer price|通胀|消费者价格",
            "wage|higher pay|加薪|工资",
            "policy rate|monetary|央行|货币政策",
            "yields|sovereign|国债|政府债券",
            "currency|exchange rate|本币|汇率",
            "export|abroad|出口|外需",
            "mortgage|financing a house|按揭|购房",
            "home sales|housing|住宅|楼市",
            "developers|construction|开发商|建筑",
            "steel|metal|钢厂|冶金",
            "corporate borrowing|business credit|企业借款|对公",
            "machinery|equipment|机器|设备",
            "margins|earnings|利润率|盈利",
            "layoffs|unemployment|裁员|失业",
            "retail|shops|零售|商店",
            "default|bad loans|违约|不良",
            "provisions|reserves|拨备|准备金",
            "dividends|payouts|分红|派息",
            "valuations|multiples|估值|市盈率",
            "redeem|outflow|赎回|资金流出",
            "listings|flotations|上市|新股");

    private static final List<String> LINKS = List.of(
            "(?:Because of |受)(?<cause>.*?)(?:, |影响，)(?<effect>.*)",
            "(?<effect>.*)(?:in response to|in the wake of|起因是|这源于)(?<cause>.*)",
            "(?<cause>.*)(?:has consequences|带来了后果)(?<effect>.*)");

    private static final String GAP = "(?<gap>\\d+) ?(?<unit>days?|weeks|天|周)";
    private static final List<String> PLACINGS = List.of(
            "(?<event>.*) came " + GAP + " (?<side>after|before) (?<anchor>.*)",
            "(?<event>.*) (?<side>followed|preceded) (?<anchor>.*) by " + GAP,
            "(?<anchor>.*) was (?<side>already|still) " + GAP + ".* this event, (?<event>.*)",
            "(?<event>.*)发生在(?<anchor>.*)之(?<side>[前后])" + GAP,
            "(?<event>.*)比(?<anchor>.*)(?<side>[早晚])" + GAP,
            "距?(?<anchor>.*)(?<side>过去|还有)" + GAP + ".*：(?<event>.*)");

    private EventReader() {}

    static String order(Page page) {
        List<String> events = page.numbered(1);
        return Page.commas(
                Page.has("calendar|自然日", page.section(0)) ? byDate(events) : byCause(page.section(0), events));
    }

    private static List<Integer> byCause(String opening, List<String> events) {
        Map<Integer, List<Integer>> byCause = IntStream.range(0, events.size())
                .boxed()
                .collect(Collectors.groupingBy(
                        at -> topic(match(LINKS, events.get(at)).group("cause"))));
        List<Integer> order = new ArrayList<>();
        for (int topic = topic(opening); byCause.containsKey(topic); ) {
            assertThat(byCause.get(topic)).as("one order exists").hasSize(1);
            int next = byCause.get(topic).get(0);
            order.add(next + 1);
            topic = topic(match(LINKS, events.get(next)).group("effect"));
        }
        return order;
    }

    private static List<Integer> byDate(List<String> events) {
        Map<String, LocalDate> known = new HashMap<>();
        TreeMap<LocalDate, Integer> order = new TreeMap<>();
        for (int pass = 0; pass < events.size(); pass++) {
            for (int at = 0; at < events.size(); at++) {
                String sentence = Page.first("^.*?(?=\\. |。)", events.get(at));
                Map.Entry<String, Optional<LocalDate>> placed = place(sentence, known);
                if (placed.getValue().isPresent()) {
                    known.put(
                            placed.getKey().toLowerCase(Locale.ROOT),
                            placed.getValue().get());
                    order.put(placed.getValue().get(), at + 1);
                }
            }
        }
        return List.copyOf(order.values());
    }

    private static Map.Entry<String, Optional<LocalDate>> place(String sentence, Map<String, LocalDate> known) {
        List<LocalDate> dates = Page.dates(sentence);
        if (!dates.isEmpty()) {
            return Map.entry(Page.first("^.*(?= came on| is dated|发生在|的日期)", sentence), Optional.of(dates.get(0)));
        }
        Matcher placing = match(PLACINGS, sentence);
        long days = Long.parseLong(placing.group("gap"))
                * (Page.has("week|周", placing.group("unit")) ? 7 : 1)
                * (Page.has("after|followed|already|后|晚|过去", placing.group("side")) ? 1 : -1);
        return Map.entry(
                placing.group("event"),
                Optional.ofNullable(known.get(placing.group("anchor").toLowerCase(Locale.ROOT)))
                        .map(day -> day.plusDays(days)));
    }

    private static int topic(String text) {
        return Page.which(TOPICS, text).orElseThrow();
    }

    private static Matcher match(List<String> forms, String sentence) {
        return forms.stream()
                .map(form -> Page.pattern(form).matcher(sentence))
                .filter(Matcher::matches)
                .findFirst()
                .orElseThrow(() -> new AssertionError(sentence));
    }
}

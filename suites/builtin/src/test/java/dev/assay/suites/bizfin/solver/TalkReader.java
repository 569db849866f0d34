package dev.assay.suites.bizfin.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Follows each user's turns to their final request, and matches descriptions against it. */
final class TalkReader {
    private static final List<String> MEASURES = List.of(
            "revenue|sales|turnover|营业收入|营收|销售额",
            "profit|income|bottom line|净利润|盈利|纯利",
            "debt|borrowings|负债|借款",
            "capital exp|capex|plant|资本|设备",
            "R&D|research|研发",
            "inventory|unsold|存货|库存");
    private static final List<String> QUARTERS = List.of(
            "Q1|first quarter|January|一季度|1至3",
            "Q2|second quarter|April|二季度|4至6",
            "Q3|third quarter|July|三季度|7至9",
            "Q4|last quarter|October|四季度|10至12");
    private static final List<String> INTENTS = List.of(
            "why|drove|explanation|reasons|为什么|因素|成因|解释",
            "heading|expect|projection|outlook|往后|再过一年|预测|前景",
            "competitors|industry|rivals|benchmark|对手|行业|同业|参照",
            "plot|graph|picture|visual|画出|柱状图|可视化|图形",
            "spreadsheet|download|file that|offline|表格|下载|文件|离线",
            "filing|did you get|origin|provenance|哪份|哪儿|来源|出处");
    private static final String RETRACTED = "(?:[Nn]ot |instead of |不是|而非)[^,.，。]*";

    private TalkReader() {}

    static String matches(Page page) {
        List<Map<String, Object>> requests = Arrays.stream(page.section(1).split("\n\n", -1))
                .map(TalkReader::request)
                .toList();
        String key = Page.first("\\[\\{\"(.*?)\"", page.section(3));
        List<String> descriptions = page.numbered(2);
        return IntStream.range(0, descriptions.size())
                .mapToObj(at -> {
                    Map<String, Object> wanted = fields(descriptions.get(at));
                    return "{\"%s\":%d,\"answer\":[%s]}"
                            .formatted(
                                    key,
                                    at + 1,
                                    Page.commas(Page.numbers(
                                            requests.size(),
                                            talk -> requests.get(talk)
                                                    .entrySet()
                                                    .containsAll(wanted.entrySet()))));
                })
                .collect(Collectors.joining(",", "[", "]"));
    }

    private static Map<String, Object> request(String talk) {
        Map<String, Object> request = new HashMap<>();
        Page.all("(?m)^(?:User: |用户：)(.*)", talk).stream()
                .filter(turn -> !Page.has("never mind|先不管", turn))
                .forEach(turn -> request.putAll(
                        fields(Page.pattern(RETRACTED).matcher(turn).replaceAll(""))));
        assertThat(request).as(talk).hasSize(4);
        return request;
    }

    private static Map<String, Object> fields(String sentence) {
        Map<String, Object> fields = new HashMap<>();
        Page.companies(sentence).forEach(company -> fields.put("company", company));
        Page.which(MEASURES, sentence).ifPresent(measure -> fields.put("measure", measure));
        Page.which(QUARTERS, sentence).ifPresent(quarter -> fields.put("period", Page.year(sentence) + "/" + quarter));
        Page.which(INTENTS, sentence).ifPresent(intent -> fields.put("intent", intent));
        return fields;
    }
}

package dev.assay.persona.trades;

import dev.assay.platform.tables.Field;
import dev.assay.platform.tables.Origin;
import dev.assay.platform.tables.Values;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What became of an order. A broker's list of orders holds those that were never filled too. */
final class Fills {
    static final Field QUANTITY = Field.optional("quantity", "qty", "shares", "units", "数量", "委托数量", "证券数量");
    static final Field PRICE = Field.optional("price", "fill price", "trade price", "cost", "价格", "委托价格", "成本价");

    private static final Field FILLED = Field.optional(
            "filled quantity",
            "filled qty",
            "quantity filled",
            "qty filled",
            "fill quantity",
            "fill qty",
            "filled shares",
            "shares filled",
            "executed quantity",
            "executed qty",
            "exec qty",
            "cumulative quantity",
            "cum qty",
            "成交数量",
            "已成交数量",
            "已成数量",
            "成交股数",
            "filled",
            "executed");
    private static final Field BARE = Field.optional("filled", "executed");
    private static final Field FILL_PRICE = Field.optional(
            "average fill price",
            "avg fill price",
            "filled avg price",
            "fill price",
            "filled price",
            "execution price",
            "executed price",
            "成交均价",
            "成交价格",
            "成交价");

    /** In a list of orders this is the fill's price. Elsewhere it may be the position's running cost. */
    private static final Field AVERAGE_PRICE = Field.optional("average price", "avg price");

    private static final Field STATUS = Field.optional(
            "order status",
            "fill status",
            "execution status",
            "trade status",
            "order state",
            "status",
            "委托状态",
            "订单状态",
            "成交状态",
            "交易状态",
            "状态说明",
            "状态");

    /** These hold the status in some exports, and anything else in others. */
    private static final Field REMARK = Field.optional("state", "result", "备注");

    /** A remark is free text, so it is a status only if it is nothing else. */
    private static final Pattern STATUS_ALONE = Pattern.compile(
            "(?i)(order )?(cancell?ed|rejected|expired|failed|void(ed)?|declined|unfilled|not[ _](filled|executed)"
                    + "|pending|working|queued|part(ial|ially|ly)?([ _]fill(ed)?)?)"
                    + "|(已|全部|场内)?撤[单销]?|废单|部成|部撤|部成部撤|部分成交|未成交?|[已未待]报|待撤|已?(取消|过期|失效|拒绝)|(交易|委托)?失败");

    /** So many of so many, as in 4/10. */
    private static final Pattern SHARE = Pattern.compile("(\\d+) ?/ ?(\\d+)");

    /** A flag, or the time at which it happened. */
    private static final Field VOIDED = Field.optional(
            "cancelled", "canceled", "is cancelled", "is canceled", "cancelled at", "canceled at", "是否撤单");

    private static final Pattern NO = Pattern.compile("(?i)false|no|n|f|0(\\.0*)?|否");

    /** Under "filled" or "executed" there may also be a flag, or a time. */
    private static final Pattern NO_COUNT = Pattern.compile("(?i)true|yes|y|t|是|false|no|n|f|否|\\d+[-/:]\\d.*");

    /** In the order in which they are tried: "partly filled, cancelled" holds the words of each. */
    private enum Status {
        PARTIAL(".*(\\bpart|部成|部撤|部分).*"),
        FILLED(
                "(fully |all )?(fill(ed)?|execut(ed|ion)|complete(d)?|done|settled|closed|traded|confirmed|ok|success(ful)?"
                        + "|succeeded|processed|posted|cleared)( (in full|fully|at .*|\\d.*))?|已成|已成交|全部成交|全成|成交|成功|交易成功|已完成"
                        + "|((filled|executed) )?(pending |awaiting |un)settle(d|ment)|已成交?[未待]交收"),
        UNFILLED(".*(cancel|\\bcxl|reject|expire|\\bfail|\\bvoid|declin|denied|withdrawn|revers|\\bbust|delet|kill|laps"
                + "|\\bno(t|n)? |\\bun(fill|exec|confirm)|pending|await|replaced|撤|废|拒绝|失败|过期|失效|取消|未|待).*"
                + "|open|new|working|queued|(pre ?)?submitted|accepted|placed|held|suspended|(in)?active|error"
                + "|已报|正报|已委托|已提交|已受理");

        private final Pattern words;

        Status(String words) {
            this.words = Pattern.compile(words);
        }

        static Optional<Status> of(String text) {
            String plain = Field.snakeCase(text).replace('_', ' ');
            return Stream.of(values())
                    .filter(status -> status.words.matcher(plain).matches())
                    .findFirst();
        }
    }

    private Fills() {}

    static List<Field> fields() {
        return List.of(QUANTITY, PRICE, FILLED, BARE, FILL_PRICE, AVERAGE_PRICE, STATUS, REMARK, VOIDED);
    }

    /** Whether nothing came of an order. One that was cancelled after a part was filled did trade. */
    static boolean isUnfilled(Values row) {
        if (hasFilledQuantity(row)) {
            // Under a bare "filled", 1 may be a count or a yes.
            if (row.text(BARE).equals("1")
                    && row.isAbsent(STATUS)
                    && !row.isAbsent(QUANTITY)
                    && row.number(QUANTITY).abs().compareTo(BigDecimal.ONE) != 0) {
                throw row.origin()
                        .refuse(
                                "filled '1' could be one share or a yes; name the column 'filled quantity', or write yes");
            }
            if (!row.isAbsent(QUANTITY)
                    && row.number(FILLED).abs().compareTo(row.number(QUANTITY).abs()) > 0) {
                throw row.origin()
                        .refuse("filled " + Origin.quote(row.text(FILLED))
                                + " is more than the order's quantity; rename that column if it is no quantity");
            }
            return row.number(FILLED).signum() == 0;
        }
        return switch (status(row)) {
            case FILLED -> false;
            case UNFILLED -> true;
            case PARTIAL ->
                throw row.origin()
                        .refuse("the order was only partly filled, and no column says how much;"
                                + " add one named 'filled quantity', or correct the quantity and the status");
        };
    }

    /** For a deposit or a withdrawal, whose statuses are too many to refuse one that is unknown. */
    static boolean hasFailed(Values row) {
        return Status.of(row.text(STATUS)).equals(Optional.of(Status.UNFILLED));
    }

    /** The field that says how much was traded. */
    static Field quantity(Values row) {
        return hasFilledQuantity(row) ? FILLED : QUANTITY;
    }

    /** Beside the price of the fill, a plain price is the order's limit. */
    static Field price(Values row) {
        if (!row.isAbsent(FILL_PRICE)) {
            return FILL_PRICE;
        }
        boolean order = row.has(STATUS) || row.has(FILLED);
        return !row.isAbsent(AVERAGE_PRICE) && (order || row.isAbsent(PRICE)) ? AVERAGE_PRICE : PRICE;
    }

    private static boolean hasFilledQuantity(Values row) {
        return !row.isAbsent(FILLED) && !NO_COUNT.matcher(row.text(FILLED)).matches();
    }

    private static Status status(Values row) {
        if (!row.isAbsent(STATUS)) {
            return Status.of(row.text(STATUS))
                    .orElseThrow(() -> row.origin()
                            .refuse("the status " + Origin.quote(row.text(STATUS))
                                    + " does not say whether the order was filled; write filled or cancelled"));
        }
        if ((row.has(FILLED) && row.isAbsent(FILLED))
                || NO.matcher(row.text(FILLED)).matches()
                || (!row.isAbsent(VOIDED) && !NO.matcher(row.text(VOIDED)).matches())) {
            return Status.UNFILLED;
        }
        Matcher share = SHARE.matcher(row.text(FILLED));
        if (share.matches()
                && share.group(2).equals(row.text(QUANTITY))
                && !share.group(1).equals(share.group(2))) {
            return share.group(1).matches("0+") ? Status.UNFILLED : Status.PARTIAL;
        }
        String remark = row.text(REMARK);
        return STATUS_ALONE.matcher(remark).matches() ? Status.of(remark).orElse(Status.FILLED) : Status.FILLED;
    }
}

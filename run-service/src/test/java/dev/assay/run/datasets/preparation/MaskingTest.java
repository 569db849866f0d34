package dev.assay.run.datasets.preparation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.Documents;
import dev.assay.contracts.Json;
import dev.assay.platform.tables.Origin;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaskingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Write to a.b+c@mail.example.org.                   | Write to [EMAIL_1].
            邮箱是li@example.cn，请回复                            | 邮箱是[EMAIL_1]，请回复
            Ring (212) 555-0147 or 212.555.0148 today          | Ring [PHONE_1] or [PHONE_2] today
            I am on +44 20 7946 0958, thanks                   | I am on [PHONE_1], thanks
            my phone is 2125550147                             | my phone is [PHONE_1]
            请打13800138000或138 0013 8000                       | 请打[PHONE_1]或[PHONE_1]
            手机：１３８００１３８０００，座机010-65529988             | 手机：[PHONE_1]，座机[PHONE_2]
            The balance is wrong, call 13800138000             | The balance is wrong, call [PHONE_1]
            Paid with 4111 1111 1111 1111 on 2024-01-02        | Paid with [CARD_1] on 2024-01-02
            Charged to 378282246310005.                        | Charged to [CARD_1].
            the card ending in 4242 was charged $19            | the card ending in [CARD_1] was charged $19
            银行卡号6222020200112233445余额多少                     | 银行卡号[CARD_1]余额多少
            Account no. 00-123456 holds 1200 shares            | Account no. [ACCOUNT_1] holds 1200 shares
            acct #U1234567 bought AAPL                         | acct #[ACCOUNT_1] bought AAPL
            Send to GB82 WEST 1234 5698 7654 32 by Friday      | Send to [ACCOUNT_1] by Friday
            资金账号是8800123456，持有600519                        | 资金账号是[ACCOUNT_1]，持有600519
            It is 078-05-1120, and passport E12345678          | It is [ID_1], and passport [ID_2]
            身份证11010519491231002X 手机13800138000，卡号6222021234567890 手续费多少 | 身份证[ID_1] 手机[PHONE_1]，卡号[CARD_1] 手续费多少
            本人11010519491231002X想开户                           | 本人[ID_1]想开户
            FALCON  fund's fee, Falcon funding and 青松计划的费率    | [TERM_1]'s fee, Falcon funding and [TERM_2]的费率
            """)
    void identifiersAreMasked(String text, String masked) {
        assertThat(mask(text)).isEqualTo(masked);
        assertThat(mask(masked)).isEqualTo(masked);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "600519.SH closed at 1,688.00 on 2024-01-02, +2.35%, volume 13800138000",
                "成交额13800138000元，总市值 2100000000000，同比+15.2%",
                "Revenue of $13800138000 in 2021 2022 2023 2024",
                "2024-01-02,10.5,13800138000",
                "ISIN US0378331005, CUSIP 037833100, 0700.HK",
                "The current account was 45000 million in 2023; accounts receivable 1234567",
                "My account is 25000 USD. Account: 1234.56. Card 2024 fees",
                "Range 210-250, 2019-2024, at 09:30:00, ratio 0.13800138000",
                "The balance in my account is 25000. 买入13800138000股",
                "账户余额12345678元，账户有50000"
            })
    void marketFiguresAreKept(String text) {
        assertThat(mask(text)).isEqualTo(text);
    }

    @Property(seed = "7", tries = 300)
    void noAmountWithAUnitOrALabelIsMasked(
            @ForAll @LongRange(min = 0) long digits,
            @ForAll @IntRange(max = 12) int cut,
            @ForAll @IntRange(max = 2) int scale) {
        BigDecimal amount = BigDecimal.valueOf(digits / (long) Math.pow(10, cut), scale);
        String text = String.format(
                Locale.ROOT,
                "Paid $%1$s. Net profit: %1$s. 共%1$s元. %1$s shares. Up %2$,.2f",
                amount.toPlainString(),
                amount);

        assertThat(mask(text)).isEqualTo(text);
    }

    @Test
    void everyColumnIsMaskedAndOneValueHasOnePlaceholder() {
        Questions questions = new Questions()
                .add(
                        row(
                                "{id: 1, input: [{content: 'Is 13800138000 mine?'}], target: 13800138000, client: a@example.org}"))
                .add(row("{id: 2, input: Turnover, target: 13900139000, client: b@example.org, accountNo: 12345678}"))
                .add(row("{id: 3, input: x, client: A@example.org}"));

        assertThat(Questions.kept(questions.prepared(true, null, List.of(), null)))
                .containsExactly(
                        row(
                                "{id: 1, input: [{content: 'Is [PHONE_1] mine?'}], target: '[PHONE_1]', client: '[EMAIL_1]'}"),
                        row(
                                "{id: 2, input: Turnover, target: 13900139000, client: '[EMAIL_2]', accountNo: '[ACCOUNT_1]'}"),
                        row("{id: 3, input: x, client: '[EMAIL_1]'}"));
    }

    @Test
    void anIdThatIdentifiesSomeoneIsRefused() {
        Preparation prepared = new Questions().add(row("{id: a@example.org}")).prepared(true, null, List.of(), null);

        assertThatThrownBy(() -> Questions.kept(prepared)).hasMessageStartingWith("q.jsonl, line 1: the id holds");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "1 ", "1-", "a@", "a.", "account ", "+1", "AB12 "})
    void aLongRunOfOneThingIsSurvived(String piece) {
        assertThat(mask(piece.repeat(30_000) + "。a@example.org")).endsWith("。[EMAIL_1]");
    }

    private static String mask(String text) {
        Row row = new Row(new Origin("q", 1), 1, Json.object().put("input", text));
        new Masking(new OwnTerms(List.of("Falcon Fund", "青松计划", "phone_1"))).prepare(row);
        return row.fields().get("input").asText();
    }

    private static ObjectNode row(String yaml) {
        return (ObjectNode) Documents.parse(yaml, "row");
    }
}

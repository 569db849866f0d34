package dev.assay.platform.tables;

import java.util.Locale;
import java.util.regex.Pattern;

/** Gives each ticker one spelling, so that prices, choices and queries agree. */
public final class Symbols {
    private static final Pattern VALID = Pattern.compile("\\^?[\\p{L}\\p{N}][\\p{L}\\p{N}.&=:/_-]{0,39}");
    private static final Pattern DECORATION = Pattern.compile("^\\$|_DAILY_LAST\\d+D$|\\.(?:US)?$");
    private static final Pattern EXCHANGE_FIRST = Pattern.compile("^(SH|SZ|BJ)\\.?(\\d{6})$");
    private static final Pattern SHANGHAI = Pattern.compile("(?<=^\\d{6}\\.)(?:SS|SHH|XSHG)$");
    private static final Pattern SHENZHEN = Pattern.compile("(?<=^\\d{6}\\.)(?:SHZ|XSHE)$");

    private static final Pattern DAMAGED_CODE = Pattern.compile("\\d{1,5}|\\d+\\.\\d+");

    private Symbols() {}

    /** Six bare digits stay bare: 000001 is a bank in Shenzhen and an index in Shanghai. */
    public static String normal(String text) {
        String symbol =
                DECORATION.matcher(Texts.plain(text).toUpperCase(Locale.ROOT)).replaceAll("");
        symbol = EXCHANGE_FIRST.matcher(symbol).replaceFirst("$2.$1");
        symbol = SHANGHAI.matcher(symbol).replaceFirst("SH");
        return SHENZHEN.matcher(symbol).replaceFirst("SZ");
    }

    /** As {@link Values#isAbsent}, but NA is a ticker. */
    public static boolean isAbsent(Values row, Field field) {
        return row.isAbsent(field) && !row.text(field).equals("NA");
    }

    public static String read(Origin origin, String text) {
        String symbol = normal(text);
        if (!VALID.matcher(symbol).matches()) {
            throw origin.refuse(Origin.quote(text) + " is not a ticker such as AAPL or 600519.SH");
        }
        if (DAMAGED_CODE.matcher(symbol).matches()) {
            throw origin.refuse("the ticker " + Origin.quote(text)
                    + " looks like a code that a spreadsheet took for a number; write it in full, such as 000001.SZ");
        }
        return symbol;
    }
}

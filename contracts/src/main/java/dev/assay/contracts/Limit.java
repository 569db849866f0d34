package dev.assay.contracts;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The limits that an operator can change, each by its environment variable. docs/limits.md states them. */
public enum Limit {
    /** Bytes in one import. Quarkus enforces it on a body of unknown length, so its settings repeat the default. */
    UPLOAD("4G", Long.MAX_VALUE),
    /** Bytes in any other request, which is held in memory. */
    BODY("16M", 1 << 30),
    /** Jackson stops at 1,000, and a value must still fit inside the records that carry it. */
    NESTING("200", 500),
    /** Characters in a row of a table, or in an object of a JSON file. */
    ROW("4000000", 16_000_000),
    TRIALS("50000000", Long.MAX_VALUE),
    /** Requests a second by one name to one replica. */
    RATE("500", 1_000_000),
    BURST("5000", 1_000_000);

    private static final Pattern AMOUNT = Pattern.compile("([0-9]{1,18})|([0-9]{1,9})([KMG])");

    private final String standard;
    private final long most;

    Limit(String standard, long most) {
        this.standard = standard;
        this.most = most;
    }

    public String variable() {
        return "ASSAY_LIMITS_" + name();
    }

    /** Keep it in no static field: a native image would fix that when it is built. */
    public long value() {
        return parse(System.getenv(variable()));
    }

    /** For the end of a refusal, as in "4,000,000 characters (ASSAY_LIMITS_ROW)". */
    public String stated(String unit) {
        return String.format(Locale.ROOT, "%,d %s (%s)", value(), unit, variable());
    }

    long parse(@Nullable String given) {
        Matcher amount = AMOUNT.matcher(given == null || given.isBlank() ? standard : given.strip());
        long value = 0;
        if (amount.matches()) {
            value = amount.group(1) != null
                    ? Long.parseLong(amount.group(1))
                    : Long.parseLong(amount.group(2)) << (10 * ("KMG".indexOf(amount.group(3)) + 1));
        }
        if (value < 1 || value > most) {
            throw new BadInput(variable() + " must be a whole number "
                    + (most == Long.MAX_VALUE ? "above 0" : "from 1 to " + most) + ", such as " + standard + ", not '"
                    + given + "'");
        }
        return value;
    }
}

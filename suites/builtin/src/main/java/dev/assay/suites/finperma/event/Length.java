package dev.assay.suites.finperma.event;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.assay.contracts.BadInput;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How many events a timeline has, the shock included. In JSON it is "8" or "5-8". */
public record Length(int least, int most) {
    /** Two ordinary events come before the first checkpoint, and the shock after it. */
    public static final int SHORTEST = 3;

    private static final int LONGEST = 50;
    private static final Pattern RANGE = Pattern.compile("(-?\\d{1,9})(?:\\s*(?:-|–|\\.\\.|~|to)\\s*(\\d{1,9}))?");

    public Length {
        if (least < SHORTEST || most > LONGEST || least > most) {
            throw new BadInput("events must be a number from " + SHORTEST + " to " + LONGEST
                    + ", or a rising range such as 5-8, not " + spell(least, most));
        }
    }

    public static boolean isSpeltBy(String text) {
        return RANGE.matcher(text.strip()).matches();
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Length parse(String text) {
        Matcher range = RANGE.matcher(text.strip());
        if (!range.matches()) {
            throw new BadInput("events must be a whole number or a range such as 5-8, not " + text);
        }
        int least = Integer.parseInt(range.group(1));
        return new Length(least, range.group(2) == null ? least : Integer.parseInt(range.group(2)));
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Length exactly(int events) {
        return new Length(events, events);
    }

    public int draw(Random random) {
        return least + random.nextInt(most - least + 1);
    }

    @JsonValue
    @Override
    public String toString() {
        return spell(least, most);
    }

    private static String spell(int least, int most) {
        return least == most ? String.valueOf(least) : least + "-" + most;
    }
}

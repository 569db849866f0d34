package dev.assay.cli.runs;

import java.time.Duration;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a time such as {@code 90s}, {@code 2h} or {@code 1h30m}. A bare number is seconds. */
public final class Timeout implements ITypeConverter<Duration> {
    public static final String HELP = "Stop waiting after such as 90s, 15m or 2h, with status 1. The run goes on.";

    private static final String PART = "(\\d{1,6}(?:\\.\\d+)?)(ms|s|m|h|d|$)";

    @Override
    public Duration convert(String text) {
        long millis = Pattern.compile(PART)
                .matcher(text)
                .results()
                .mapToLong(part -> Math.round(Double.parseDouble(part.group(1)) * millisIn(part.group(2))))
                .sum();
        if (!text.matches("(?:" + PART + ")+") || millis == 0) {
            throw new TypeConversionException("'" + text + "' is not a time such as 90s, 15m or 2h");
        }
        return Duration.ofMillis(millis);
    }

    private static int millisIn(String unit) {
        return switch (unit) {
            case "ms" -> 1;
            case "m" -> 60_000;
            case "h" -> 3_600_000;
            case "d" -> 86_400_000;
            default -> 1000;
        };
    }
}

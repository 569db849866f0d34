package dev.assay.gateway.provider;

import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads how long a provider asks us to wait, in each of the ways that providers say it. */
final class RetryHints {
    private static final String NUMBER = "\\d+(?:\\.\\d+)?";
    private static final String SPAN = "(?:" + NUMBER + "(?:ms|[hms]))+";
    private static final Pattern PART = Pattern.compile("(" + NUMBER + ")(ms|[hms])");
    private static final Pattern IN_BODY =
            Pattern.compile("(?i)(?:\"retryDelay\"\\s*:\\s*\"|(?:try again|retry) (?:in|after) )(" + SPAN + "\\b|"
                    + NUMBER + "(?= sec))");

    /** A number of seconds this large is a time since 1970, not a wait. */
    private static final double EPOCH_SECONDS = 1e9;

    private RetryHints() {}

    /** Zero if it does not say. */
    static Duration of(Response response, Instant now) {
        // A time is compared with the provider's own clock, which may differ from ours.
        Instant sent = time(response.header("date")).orElse(now);
        return Stream.<Supplier<Duration>>of(
                        () -> wait(response.header("retry-after-ms") + "ms", sent),
                        () -> wait(response.header("x-ms-retry-after-ms") + "ms", sent),
                        () -> wait(response.header("retry-after"), sent),
                        () -> inBody(response.body(), sent),
                        () -> response.errorStatus() == 429 ? reset(response, sent) : Duration.ZERO)
                .map(Supplier::get)
                .filter(wait -> wait.toMillis() > 0)
                .findFirst()
                .orElse(Duration.ZERO);
    }

    private static Duration inBody(String body, Instant now) {
        Matcher hint = IN_BODY.matcher(body);
        return hint.find() ? wait(hint.group(1), now) : Duration.ZERO;
    }

    /** The latest reset among the limits that have nothing left. */
    private static Duration reset(Response response, Instant now) {
        return response.headers().keySet().stream()
                .filter(name -> name.contains("ratelimit") && name.contains("remaining"))
                .filter(name -> response.header(name).equals("0"))
                .map(name -> wait(response.header(name.replace("remaining", "reset")), now))
                .max(Comparator.naturalOrder())
                .orElse(Duration.ZERO);
    }

    private static Duration wait(String text, Instant now) {
        if (text.matches(NUMBER)) {
            double number = Double.parseDouble(text);
            if (number < EPOCH_SECONDS) {
                return millis(number * 1000);
            }
            return millis((number < EPOCH_SECONDS * 1000 ? number * 1000 : number) - now.toEpochMilli());
        }
        if (text.matches(SPAN)) {
            return millis(PART.matcher(text)
                    .results()
                    .mapToDouble(part -> Double.parseDouble(part.group(1)) * unitMillis(part.group(2)))
                    .sum());
        }
        return time(text).map(time -> Duration.between(now, time)).orElse(Duration.ZERO);
    }

    private static int unitMillis(String unit) {
        return switch (unit) {
            case "h" -> 3_600_000;
            case "m" -> 60_000;
            case "s" -> 1000;
            default -> 1;
        };
    }

    private static Duration millis(double millis) {
        return Duration.ofMillis((long) Math.ceil(millis));
    }

    private static Optional<Instant> time(String text) {
        DateTimeFormatter format =
                text.endsWith("GMT") ? DateTimeFormatter.RFC_1123_DATE_TIME : DateTimeFormatter.ISO_OFFSET_DATE_TIME;
        try {
            return Optional.of(ZonedDateTime.parse(text, format).toInstant());
        } catch (DateTimeParseException notATime) {
            return Optional.empty();
        }
    }
}

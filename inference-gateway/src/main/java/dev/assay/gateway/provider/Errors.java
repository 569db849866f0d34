package dev.assay.gateway.provider;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.assay.contracts.inference.Usage;
import dev.assay.gateway.provider.Attempt.Cause;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Decides what a provider's error means. The status alone misleads: a 429 may be spent credit, a 400 a bad key. */
final class Errors {
    /** A longer wait is an allowance for the hour or the day, which a person should hear of. */
    private static final Duration LONGEST_HINT = Duration.ofMinutes(15);

    private static final Pattern FILTERED = anyOf(
            "content_filter\\b",
            "content_policy_violation",
            "invalid_prompt",
            "content filtering",
            "Content Exists Risk",
            "data_?inspection_?failed",
            "requires moderation",
            "input was flagged",
            "blocked by content filter",
            "prompt injection patterns detected",
            "flagged_input",
            "(cyber|bio)_policy",
            "unsafe or sensitive content");

    /** OpenAI names each of its usage policies so, and GLM's filter has a number. */
    private static final Pattern FILTER_CODE = Pattern.compile("[a-z]+_policy(_violation)?|1301");

    private static final Pattern OVERFLOW = anyOf(
            "context_length_exceeded",
            "exceeds? (the )?context (window|limit)",
            "prompt is too long",
            "Range of input length should be",
            "maximum context length",
            "input token count.{0,40}exceeds the maximum",
            "exceed_context_size_error",
            "longer than the context length");
    private static final Pattern SPENT = anyOf(
            "credit_balance_exhausted",
            "spend_limit_(exceeded|reached)",
            "usage_limit_exceeded",
            "(code|type)\\W{1,8}Arrearage",
            "Free allocated quota exceeded",
            "reached your specified.{0,40}usage limits",
            "Your credit balance is too low",
            "exceeded_current_quota",
            "billing_(hard_limit_reached|not_active)",
            "\"code\": ?\"?1113\\b");

    /**
     * Plain words for the same. Financial prompts and agents use them too, so they count only where the status refuses
     * the caller and not the request. OpenRouter uses them, with Retry-After, for credit that calls in flight hold.
     */
    private static final Pattern NO_MONEY = anyOf(
            "(insufficient|not enough|out of|no remaining|used all available)[ _](account[ _])?(balance|credit|funds)",
            "(balance|credits?) (is |are |has been |have been )?(insufficient|exhausted|depleted|not enough)",
            "in arrears",
            "余额不足",
            "欠费");

    private static final Pattern DAILY =
            anyOf("per[ _-]?day", "daily (limit|quota|allowance)", "limit: 0(?![\\d.]\\d)\\b");
    private static final Pattern BAD_KEY = anyOf(
            "invalid_api_key", "API[ _]key[ _](not valid|invalid|expired)", "valid API key", "authentication_error");
    private static final Pattern NO_MODEL = anyOf(
            "model_not_found", "DeploymentNotFound", "model not exist", "not a valid model", "invalid model name");
    private static final Pattern NEEDS_STREAM = anyOf("enable_thinking.{0,80}stream");
    private static final Pattern THROTTLING = anyOf("rate_?limit", "slow_down", "Throttling");
    private static final Pattern DASHSCOPE = anyOf("aliyun", "alibabacloud", "dashscope", "Allocated quota exceeded");
    private static final Pattern TOO_LARGE =
            Pattern.compile("(?is)Request too large.*?Limit:? (\\d{1,15}).*?Requested:? (\\d{1,15})");

    private Errors() {}

    /** Whether a content filter stopped the call, which counts as the model's refusal. */
    static boolean isRefusal(Response response) {
        int status = response.errorStatus();
        return (status < 500
                        && status != 429
                        && FILTERED.matcher(text(response)).find())
                || (status == 400
                        && FILTER_CODE
                                .matcher(response.error().path("code").asText())
                                .matches());
    }

    static Attempt.Failed read(Response response, String host, Usage billed, Instant now) {
        Duration hint = RetryHints.of(response, now);
        Verdict verdict = judge(response, host, hint);
        return new Attempt.Failed(verdict.cause(), verdict.meaning() + " (" + response.describe() + ")", hint, billed);
    }

    private static Verdict judge(Response response, String host, Duration hint) {
        int status = response.errorStatus();
        String text = text(response);
        Predicate<Pattern> says = pattern -> pattern.matcher(text).find();
        // DashScope reports its limit on tokens a minute in the words that OpenAI uses for spent credit.
        boolean noCredit = text.contains("insufficient_quota")
                && !says.test(DASHSCOPE)
                && !DASHSCOPE.matcher(host).find();

        if (noCredit
                || says.test(SPENT)
                || ((status == 402 || ((status == 403 || status == 429) && says.test(NO_MONEY)))
                        && response.header("retry-after").isEmpty())) {
            return new Verdict(Cause.BLOCKED, "billing: the credit or spending limit is used up");
        }
        if (status == 429 && isLargerThanLimit(text)) {
            return new Verdict(Cause.REJECTED, "the request is larger than the whole limit on tokens a minute");
        }
        if ((status == 429 && says.test(DAILY)) || hint.compareTo(LONGEST_HINT) > 0) {
            return new Verdict(Cause.BLOCKED, "rate limit: the allowance for the day or hour is used up");
        }
        if (status != 429 && says.test(OVERFLOW)) {
            return new Verdict(Cause.REJECTED, "context overflow");
        }

        String shouldRetry = response.header("x-should-retry");
        if (status == 429 || status == 402 || (status < 300 && says.test(THROTTLING))) {
            return new Verdict(shouldRetry.equals("false") ? Cause.REJECTED : Cause.THROTTLED, "rate limit");
        }
        if (shouldRetry.equals("true")) {
            return new Verdict(Cause.PASSING, "the provider failed");
        }
        if (status == 401 || status == 403 || status == 407 || (status < 500 && says.test(BAD_KEY))) {
            return new Verdict(Cause.BLOCKED, "the key or the access was refused");
        }
        if (status == 404 || status == 405 || status / 100 == 3 || (status < 500 && says.test(NO_MODEL))) {
            return new Verdict(Cause.BLOCKED, "no such model at this address; check model and baseUrl");
        }
        if (says.test(NEEDS_STREAM)) {
            return new Verdict(Cause.BLOCKED, "this model thinks only in streams; set body: {enable_thinking: false}");
        }
        boolean passing = status < 300 || status == 408 || status == 409 || (status >= 500 && status != 501);
        return (passing && !shouldRetry.equals("false"))
                ? new Verdict(Cause.PASSING, "the provider failed")
                : new Verdict(Cause.REJECTED, "the provider rejected the request");
    }

    private static boolean isLargerThanLimit(String text) {
        Matcher sizes = TOO_LARGE.matcher(text);
        return sizes.find() && Long.parseLong(sizes.group(2)) > Long.parseLong(sizes.group(1));
    }

    /** The error alone: a 200 may hold part of an answer, and a validator echoes its input. Their words mean nothing here. */
    private static String text(Response response) {
        JsonNode error = (response.status() < 300 ? response.error() : response.json()).deepCopy();
        error.findParents("input").forEach(parent -> ((ObjectNode) parent).remove("input"));
        return error.isMissingNode() && response.status() >= 300 ? response.body() : error.toString();
    }

    private static Pattern anyOf(String... phrases) {
        return Pattern.compile(String.join("|", phrases), Pattern.CASE_INSENSITIVE);
    }

    private record Verdict(Cause cause, String meaning) {}
}

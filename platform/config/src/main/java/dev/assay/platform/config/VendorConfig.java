package dev.assay.platform.config;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.assay.contracts.BadInput;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A place that a live feed polls. No message repeats its URL, which may hold a token. */
public record VendorConfig(
        Name vendor,
        @Nullable String url,
        @Nullable String apiKeyEnv,
        @Nullable String apiKeyFile,
        @Nullable List<Fact> gives,
        @Nullable List<String> symbols,
        @Nullable Integer rpm,
        @Nullable Integer perDay,
        @Nullable String every,
        @Nullable Entitlement entitlement) {
    public enum Name {
        @JsonProperty("alphavantage")
        ALPHAVANTAGE,
        @JsonProperty("tushare")
        TUSHARE,
        @JsonProperty("rss")
        RSS,
        @JsonProperty("atom")
        ATOM;

        public boolean isApi() {
            return this == ALPHAVANTAGE || this == TUSHARE;
        }

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public enum Fact {
        @JsonProperty("bars")
        BARS,
        @JsonProperty("news")
        NEWS,
        @JsonProperty("actions")
        ACTIONS
    }

    /** How fresh Alpha Vantage's bars are. Without one of the first two, it gives none of the present day. */
    public enum Entitlement {
        @JsonProperty("realtime")
        REALTIME,
        @JsonProperty("delayed")
        DELAYED,
        @JsonProperty("historical")
        HISTORICAL;

        /** How far delayed data is behind. Sooner after a bar's end, it gives only part of the bar. */
        static final Duration DELAY = Duration.ofMinutes(15);

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public VendorConfig {
        BadInput.refuseIf(entitlement != null && vendor != Name.ALPHAVANTAGE, "entitlement is for alphavantage only");
        Checks.url("url", url);
        Checks.only(
                vendor.isApi(),
                "alphavantage or tushare",
                "apiKeyEnv, apiKeyFile and gives",
                apiKeyEnv,
                apiKeyFile,
                gives);
        Checks.only(!vendor.isApi(), "rss or atom", "a vendor's own symbols", symbols);
        BadInput.refuseIf(!vendor.isApi() && url == null, vendor.word() + " needs url");
        BadInput.refuseIf(
                vendor.isApi() && (apiKeyEnv == null) == (apiKeyFile == null),
                vendor.word() + " needs either apiKeyEnv or apiKeyFile");
        // Alpha Vantage's keys are 16 capitals and digits, and so valid names.
        BadInput.refuseIf(
                apiKeyEnv != null && !apiKeyEnv.matches("(?!.*[A-Za-z0-9]{16})[A-Za-z_]\\w*"),
                "apiKeyEnv must be the name of an environment variable, such as ALPHA_VANTAGE_KEY, not the key itself");
        BadInput.refuseIf(gives != null && gives.isEmpty(), "gives must name bars, news or actions");
        BadInput.refuseIf(
                vendor == Name.TUSHARE && gives != null && gives.contains(Fact.NEWS),
                "tushare gives bars and actions; take news from rss");
        BadInput.requireAtLeast("rpm", rpm, 1);
        BadInput.requireAtLeast("perDay", perDay, 1);
        BadInput.refuseIf(Checks.duration("every", every, Duration.ofHours(1)).isZero(), "every must be at least 1s");
    }

    /** An API's bars are unadjusted, so by default they come with the actions that explain their jumps. */
    public boolean has(Fact fact) {
        return gives == null ? vendor.isApi() != (fact == Fact.NEWS) : gives.contains(fact);
    }

    /** What all of its news is about; none for the whole market. */
    public List<String> topics() {
        return symbols == null
                ? List.of()
                : symbols.stream().distinct().sorted().toList();
    }

    /** An API's calls are too few to spend on news as often. */
    public Duration newsPeriod() {
        return Checks.duration("every", every, vendor.isApi() ? Duration.ofHours(12) : Duration.ofMinutes(10));
    }
}

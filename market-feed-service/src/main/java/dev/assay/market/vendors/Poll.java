package dev.assay.market.vendors;

import dev.assay.platform.config.VendorConfig.Fact;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a live feed keeps asking a vendor for.
 *
 * @param key the same from one start to the next
 * @param name for people, such as "bars of AAPL"
 * @param every absent for bars, which are due by the timetable
 */
public record Poll(
        String key,
        String name,
        Fact fact,
        VendorAccount account,
        @Nullable Duration every,
        Call call) {
    /** Makes one request, and blocks for it. */
    public interface Call {
        /** The feed has all that it needs up to {@code since}, which is absent at first. */
        Harvest make(@Nullable Instant since, Instant now) throws VendorFailure;
    }

    Poll(String name, Fact fact, VendorAccount account, @Nullable Duration every, Call call) {
        this(account.name() + " " + name, name, fact, account, every, call);
    }
}

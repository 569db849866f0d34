package dev.assay.platform.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FeedConfigTest {
    @Test
    void aModelsFileMayHoldOnlyFeeds() {
        assertThat(ModelsFile.parse("feeds: {toy: {kind: synthetic}}", "m.yaml").models())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {kind: replai} | did you mean 'replay'
            {kind: replay} | needs prices
            {kind: replay, prices: p, seed: 1} | go only with kind: synthetic
            {kind: synthetic, speed: 0} | speed must be from 1
            {kind: live, symbols: [ACME]} | needs vendors
            {kind: live, symbols: [ACME], vendors: [{vendor: tushare, apiKeyEnv: K}]} | only Chinese symbols
            {kind: live, symbols: [600519], vendors: [{vendor: tushare, apiKeyEnv: K}]} | '600519' is not a ticker
            {kind: live, symbols: [600519.SH], interval: hourly, vendors: [{vendor: tushare, apiKeyEnv: K}]} | only daily bars
            {kind: live, symbols: [ACME, 600519.SH], vendors: [{vendor: alphavantage, apiKeyEnv: K}]} | one market
            {kind: live, symbols: [ACME], vendors: [{vendor: alphavantage, apiKeyEnv: SECRET0123456789}]} | not the key itself
            {kind: live, symbols: [ACME], delay: 1m, vendors: [{vendor: alphavantage, apiKeyEnv: K, entitlement: delayed}]} | at least 15m
            {kind: live, vendors: [{vendor: rss, url: 'http://127.0.0.1/', entitlement: delayed}]} | for alphavantage only
            {kind: live, vendors: [{vendor: rss, url: 'file:///SECRET'}]} | url must be a URL
            {kind: live, vendors: [{vendor: rss, url: 'http://127.0.0.1/', every: 5}]} | every must be a time
            """)
    void aMistakeIsNamedWithItsPlaceAndWithoutASecret(String feed, String message) {
        assertThatThrownBy(() -> ModelsFile.parse("feeds: {mine: " + feed + "}", "m.yaml"))
                .hasMessageContainingAll("m.yaml.feeds.mine", message)
                .hasMessageNotContaining("SECRET");
    }
}

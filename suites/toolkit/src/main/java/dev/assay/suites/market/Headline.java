package dev.assay.suites.market;

import dev.assay.contracts.market.News;
import java.time.Instant;
import java.util.List;

/** A piece of news as a prompt shows it: one short line, so that it can't pass for a part of the prompt. */
public record Headline(Instant knownAt, Instant publishedAt, List<String> symbols, String text) {
    private static final int MOST_CHARS = 300;
    private static final int MOST_SYMBOLS = 5;

    static Headline of(News news) {
        String text = (news.summary() == null || news.summary().isBlank()
                        ? news.title()
                        : news.title() + " | " + news.summary())
                .replaceAll("[\\s\\p{Cc}\\p{Z}]+", " ")
                .strip();
        return new Headline(
                news.knownAt(),
                news.publishedAt(),
                news.symbols().stream().limit(MOST_SYMBOLS).toList(),
                text.codePointCount(0, text.length()) <= MOST_CHARS
                        ? text
                        : text.substring(0, text.offsetByCodePoints(0, MOST_CHARS)) + "…");
    }
}

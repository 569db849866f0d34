package dev.assay.market.vendors;

import com.rometools.rome.feed.synd.SyndContent;
import com.rometools.rome.feed.synd.SyndEntry;
import com.rometools.rome.feed.synd.SyndFeed;
import com.rometools.rome.io.FeedException;
import com.rometools.rome.io.SyndFeedInput;
import com.rometools.rome.io.XmlReader;
import dev.assay.contracts.market.News;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** An RSS or Atom feed, all of whose entries are about the same symbols. A document with a DOCTYPE is refused. */
record Syndication(Line line, List<String> symbols) {
    Harvest news(Instant now) throws VendorFailure {
        HttpResponse<byte[]> reply = line.get(Map.of());
        SyndFeed feed;
        try (XmlReader xml = new XmlReader(
                new ByteArrayInputStream(reply.body()),
                reply.headers().firstValue("Content-Type").orElse(""),
                true)) {
            feed = new SyndFeedInput(false, Locale.US).build(xml);
        } catch (IOException | FeedException | IllegalArgumentException e) {
            throw line.failure(VendorFailure.Kind.OTHER, "the reply is not RSS or Atom: " + e.getMessage());
        }
        return Harvest.ofNews(
                feed.getEntries().stream()
                        .flatMap(entry -> news(feed, entry, now).stream())
                        .toList(),
                null);
    }

    private Optional<News> news(SyndFeed feed, SyndEntry entry, Instant now) {
        Instant published = Stream.of(entry.getPublishedDate(), entry.getUpdatedDate())
                .filter(Objects::nonNull)
                .findFirst()
                .map(Date::toInstant)
                .orElse(now);
        String summary = Stream.concat(Stream.ofNullable(entry.getDescription()), entry.getContents().stream())
                .map(SyndContent::getValue)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
        String link = Objects.toString(entry.getLink(), "");
        return Replies.news(
                symbols,
                published,
                Objects.toString(entry.getTitle(), ""),
                summary,
                Objects.toString(feed.getTitle(), ""),
                link,
                Objects.toString(entry.getUri(), link));
    }
}

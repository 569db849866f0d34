package dev.assay.contracts.source;

import dev.assay.contracts.market.Action;
import dev.assay.contracts.market.News;
import dev.assay.contracts.market.NewsQuery;
import dev.assay.contracts.market.PriceTerms;
import java.util.List;
import java.util.Map;

/**
 * Reads sources from the services that own them. Calls block. What does not exist is {@link BadInput}; any other
 * exception is an outage, and worth waiting out.
 */
public interface SourceReader {
    SourceInfo latest(SourceKind kind, String name);

    /** In symbol order. */
    List<Instrument> instruments(SourceRef prices);

    PriceTerms terms(SourceRef prices);

    /** In order of symbol, then start. */
    List<Bar> bars(SourceRef prices, BarQuery query);

    /**
     * The splits and dividends that these prices don't include yet, with amounts on the prices' basis, in order of
     * ex-date, symbol and type. Apply each of them once. There are none for prices whose adjustment was not declared.
     */
    List<Action> actions(SourceRef actions, SourceRef prices);

    /** In order of {@code knownAt}, then id. */
    List<News> news(SourceRef news, NewsQuery query);

    /** Up to {@code count} investors in order of their names, after skipping {@code offset}. */
    List<InvestorChoices> investors(SourceRef choices, long offset, int count);

    /** In order of their names. */
    List<Trader> traders(SourceRef trades);

    /** Every asset that a record names, in order. */
    List<LoggedAsset> assets(SourceRef trades);

    /** One investor's records in order of time, and then as they were imported. */
    List<Activity> activity(SourceRef trades, String investor);

    /** Each day's last price of these symbols, which the source must have. It holds far less than their bars do. */
    default Map<String, DailyCloses> closes(SourceRef prices, List<String> symbols) {
        return DailyCloses.read(this, prices, symbols);
    }

    /** A whole catalogue, in order of date, then id. */
    List<Event> events(SourceRef catalogue);

    /** Up to {@code count} rows in order, after skipping {@code offset}. */
    List<DatasetRow> rows(SourceRef dataset, long offset, int count);
}

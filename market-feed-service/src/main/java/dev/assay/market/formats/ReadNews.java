package dev.assay.market.formats;

import dev.assay.contracts.market.News;
import dev.assay.platform.tables.Origin;

/** News as a file gave it. */
public record ReadNews(Origin origin, News news) {}

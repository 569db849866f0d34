# Market feeds, as they are named in a models file; docs/feeds.md describes each key.
#   ./assay up --models examples/feeds.yaml
#   ./assay feed start synthetic
feeds:
  synthetic: {kind: synthetic, market: us, interval: hourly, seed: 1}

  past:                 # plays what you have imported under these names
    kind: replay
    prices: stocks
    news: headlines

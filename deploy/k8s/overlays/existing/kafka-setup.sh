# Written by deploy/generate. Do not edit.
# Makes the topics and ACLs, with Kafka's tools on the PATH. It is safe to run again.
# sh kafka-setup.sh --bootstrap-server HOST:PORT --command-config admin.properties
# shellcheck shell=sh
set -eu

while read -r kind a b c d e; do
  case $kind in
    topic) kafka-topics.sh "$@" --create --if-not-exists --topic "$a" --partitions "$b" --config "$c" --config "$d" ;;
    renew) kafka-configs.sh "$@" --alter --entity-type topics --entity-name "$a" --add-config "$b" ;;
    allow) kafka-acls.sh "$@" --add --allow-principal "User:$a" --operation "$b" "--$c" "$d" --resource-pattern-type "$e" ;;
  esac </dev/null
done <<END
topic assay.corpus.requests.persona 12 retention.ms=3600000 segment.ms=600000
topic assay.corpus.requests.dialogue 12 retention.ms=3600000 segment.ms=600000
topic assay.personas 12 retention.ms=3600000 segment.ms=600000
topic assay.items 12 retention.ms=3600000 segment.ms=600000
topic assay.build.allowances 3 retention.ms=604800000 segment.ms=100800000
topic assay.build.spending 3 retention.ms=604800000 segment.ms=100800000
topic assay.build.ends 3 retention.ms=604800000 segment.ms=100800000
topic assay.inference.requests 12 retention.ms=3600000 segment.ms=600000
topic assay.inference.withdrawals 3 retention.ms=86400000 segment.ms=14400000
topic assay.inference.results.run 12 retention.ms=86400000 segment.ms=14400000
topic assay.inference.results.dialogue 12 retention.ms=86400000 segment.ms=14400000
topic assay.answers 12 retention.ms=3600000 segment.ms=600000
topic assay.totals 3 retention.ms=604800000 segment.ms=100800000
topic assay.schedule.reports 3 retention.ms=2592000000 segment.ms=432000000
topic assay.deletions 3 retention.ms=2592000000 segment.ms=432000000
topic assay.dead-letters 3 retention.ms=86400000 segment.ms=14400000
topic assay.heartbeats 1 retention.ms=86400000 segment.ms=14400000
topic assay.audit 3 retention.ms=2592000000 segment.ms=432000000
topic assay.scores 12 retention.ms=604800000 segment.ms=100800000
topic assay.metrics 3 retention.ms=2592000000 segment.ms=432000000
topic assay.runs 3 retention.ms=2592000000 segment.ms=432000000
topic assay.alerts 3 retention.ms=7776000000 segment.ms=1296000000
topic assay.market.bars 6 retention.ms=604800000 segment.ms=100800000
topic assay.market.news 6 retention.ms=604800000 segment.ms=100800000
renew assay.corpus.requests.persona retention.ms=3600000,segment.ms=600000
renew assay.corpus.requests.dialogue retention.ms=3600000,segment.ms=600000
renew assay.personas retention.ms=3600000,segment.ms=600000
renew assay.items retention.ms=3600000,segment.ms=600000
renew assay.build.allowances retention.ms=604800000,segment.ms=100800000
renew assay.build.spending retention.ms=604800000,segment.ms=100800000
renew assay.build.ends retention.ms=604800000,segment.ms=100800000
renew assay.inference.requests retention.ms=3600000,segment.ms=600000
renew assay.inference.withdrawals retention.ms=86400000,segment.ms=14400000
renew assay.inference.results.run retention.ms=86400000,segment.ms=14400000
renew assay.inference.results.dialogue retention.ms=86400000,segment.ms=14400000
renew assay.answers retention.ms=3600000,segment.ms=600000
renew assay.totals retention.ms=604800000,segment.ms=100800000
renew assay.schedule.reports retention.ms=2592000000,segment.ms=432000000
renew assay.deletions retention.ms=2592000000,segment.ms=432000000
renew assay.dead-letters retention.ms=86400000,segment.ms=14400000
renew assay.heartbeats retention.ms=86400000,segment.ms=14400000
renew assay.audit retention.ms=2592000000,segment.ms=432000000
allow assay-market Write topic assay.dead-letters literal
allow assay-market Write topic assay.heartbeats literal
allow assay-market Write topic assay.audit literal
allow assay-market Write topic assay.market.bars literal
allow assay-market Write topic assay.market.news literal
allow assay-persona Read topic assay.corpus.requests.persona literal
allow assay-persona Read group assay.persona- prefixed
allow assay-persona Write topic assay.personas literal
allow assay-persona Write topic assay.items literal
allow assay-persona Write topic assay.dead-letters literal
allow assay-persona Write topic assay.heartbeats literal
allow assay-persona Write topic assay.audit literal
allow assay-dialogue Read topic assay.corpus.requests.dialogue literal
allow assay-dialogue Read topic assay.personas literal
allow assay-dialogue Read topic assay.build.allowances literal
allow assay-dialogue Read topic assay.build.ends literal
allow assay-dialogue Read topic assay.inference.results.dialogue literal
allow assay-dialogue Read group assay.dialogue- prefixed
allow assay-dialogue Write topic assay.items literal
allow assay-dialogue Write topic assay.build.spending literal
allow assay-dialogue Write topic assay.inference.requests literal
allow assay-dialogue Write topic assay.inference.withdrawals literal
allow assay-dialogue Write topic assay.dead-letters literal
allow assay-dialogue Write topic assay.heartbeats literal
allow assay-dialogue Write topic assay.audit literal
allow assay-gateway Read topic assay.inference.requests literal
allow assay-gateway Read topic assay.inference.withdrawals literal
allow assay-gateway Read topic assay.deletions literal
allow assay-gateway Read group assay.gateway- prefixed
allow assay-gateway Write topic assay.inference.results.run literal
allow assay-gateway Write topic assay.inference.results.dialogue literal
allow assay-gateway Write topic assay.dead-letters literal
allow assay-gateway Write topic assay.heartbeats literal
allow assay-gateway Write topic assay.audit literal
allow assay-run Read topic assay.items literal
allow assay-run Read topic assay.build.spending literal
allow assay-run Read topic assay.inference.results.run literal
allow assay-run Read topic assay.dead-letters literal
allow assay-run Read topic assay.heartbeats literal
allow assay-run Read topic assay.audit literal
allow assay-run Read topic assay.scores literal
allow assay-run Read topic assay.metrics literal
allow assay-run Read topic assay.runs literal
allow assay-run Read topic assay.alerts literal
allow assay-run Read topic assay.market.bars literal
allow assay-run Read topic assay.market.news literal
allow assay-run Read group assay.run- prefixed
allow assay-run Write topic assay.corpus.requests.persona literal
allow assay-run Write topic assay.corpus.requests.dialogue literal
allow assay-run Write topic assay.personas literal
allow assay-run Write topic assay.items literal
allow assay-run Write topic assay.build.allowances literal
allow assay-run Write topic assay.build.spending literal
allow assay-run Write topic assay.build.ends literal
allow assay-run Write topic assay.inference.requests literal
allow assay-run Write topic assay.inference.withdrawals literal
allow assay-run Write topic assay.inference.results.run literal
allow assay-run Write topic assay.inference.results.dialogue literal
allow assay-run Write topic assay.answers literal
allow assay-run Write topic assay.totals literal
allow assay-run Write topic assay.schedule.reports literal
allow assay-run Write topic assay.deletions literal
allow assay-run Write topic assay.dead-letters literal
allow assay-run Write topic assay.heartbeats literal
allow assay-run Write topic assay.audit literal
allow assay-run Write topic assay.scores literal
allow assay-run Write topic assay.metrics literal
allow assay-run Write topic assay.runs literal
allow assay-run Write topic assay.market.bars literal
allow assay-run Describe group assay. prefixed
allow assay-scoring Read topic assay.answers literal
allow assay-scoring Read topic assay.totals literal
allow assay-scoring Read topic assay.schedule.reports literal
allow assay-scoring Read topic assay.deletions literal
allow assay-scoring Read group assay.scoring- prefixed
allow assay-scoring Write topic assay.dead-letters literal
allow assay-scoring Write topic assay.heartbeats literal
allow assay-scoring Write topic assay.audit literal
allow assay-scoring Write topic assay.scores literal
allow assay-scoring Write topic assay.metrics literal
allow assay-scoring Write topic assay.alerts literal
allow assay-subscriber Read topic assay.scores literal
allow assay-subscriber Read topic assay.metrics literal
allow assay-subscriber Read topic assay.runs literal
allow assay-subscriber Read topic assay.alerts literal
allow assay-subscriber Read topic assay.market.bars literal
allow assay-subscriber Read topic assay.market.news literal
allow assay-subscriber Read group assay.subscriber- prefixed
allow assay-scaler Describe topic assay.corpus.requests.persona literal
allow assay-scaler Describe topic assay.corpus.requests.dialogue literal
allow assay-scaler Describe topic assay.personas literal
allow assay-scaler Describe topic assay.items literal
allow assay-scaler Describe topic assay.build.allowances literal
allow assay-scaler Describe topic assay.build.spending literal
allow assay-scaler Describe topic assay.build.ends literal
allow assay-scaler Describe topic assay.inference.requests literal
allow assay-scaler Describe topic assay.inference.withdrawals literal
allow assay-scaler Describe topic assay.inference.results.run literal
allow assay-scaler Describe topic assay.inference.results.dialogue literal
allow assay-scaler Describe topic assay.answers literal
allow assay-scaler Describe topic assay.totals literal
allow assay-scaler Describe topic assay.schedule.reports literal
allow assay-scaler Describe topic assay.deletions literal
allow assay-scaler Describe topic assay.dead-letters literal
allow assay-scaler Describe topic assay.heartbeats literal
allow assay-scaler Describe topic assay.audit literal
allow assay-scaler Describe topic assay.scores literal
allow assay-scaler Describe topic assay.metrics literal
allow assay-scaler Describe topic assay.market.bars literal
allow assay-scaler Describe group assay. prefixed
END

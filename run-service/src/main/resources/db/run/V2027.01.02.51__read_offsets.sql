-- A mark may also name a partition, with how far its stage had read when run-service last looked. If Kafka starts beyond
-- that, records have expired unread.
alter table continuity add column next bigint;

-- One row holds all the events of one transaction.
create table outbox (
    id         bigint generated always as identity primary key,
    written_at timestamptz not null default clock_timestamp(),
    topics     text[] not null,
    keys       text[] not null,
    ids        text[] not null,
    payloads   text[] not null
);

-- A row lives for milliseconds, so compressing it would be wasted.
alter table outbox alter payloads set storage external;

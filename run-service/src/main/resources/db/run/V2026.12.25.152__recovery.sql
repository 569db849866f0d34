-- The answers of added baselines, which have no row in trial, until their run has its final metrics. A row is a batch.
create table added_answers (
    run     text not null,
    number  bigint generated always as identity,
    trials  text[] not null,
    answers text[] not null,
    primary key (run, number)
);

-- Names the Kafka and the database that have worked together so far. Being unlogged, it is empty after a restore or a
-- failover, which is just when the two may disagree.
create unlogged table continuity (
    mark text primary key
);

-- A run whose unscored answers are being sent again, with the last position and batch that were.
create table recovery (
    run      text primary key references run on delete cascade,
    position bigint not null default -1,
    batch    bigint not null default 0
);

create index on run (corpus);
create index on run (build);
create index on run (retry_of) where retry_of is not null;

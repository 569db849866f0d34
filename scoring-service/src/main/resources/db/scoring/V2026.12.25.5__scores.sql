create table run (
    id           text primary key,
    announcement text not null,
    total        bigint not null,
    counted      bigint not null default 0,
    sums         text,
    sequence     bigint not null default 0,
    announced_at timestamptz not null default now(),
    published_at timestamptz,
    finalised    boolean not null default false
);

create index on run (id) where not finalised;

-- The key is the order in which final metrics are folded. A trial has one cluster and one position, so it is unique too.
create table score (
    run      text not null,
    cluster  text collate "C" not null,
    position bigint not null,
    body     text not null,
    primary key (run, cluster, position)
);

-- Each batch of new scores adds a row, so that replicas never wait for each other. The timer folds them into the run.
create table new_sums (
    run    text not null,
    trials integer not null,
    sums   text not null
);

create index on new_sums (run);

create table model (
    name text primary key,
    info text not null
);

-- Calls that one turn asked of one responder, or tasks that wait for one alarm. status has a letter for each: see CallPage.
-- sent and waiting count two of those letters. feed, until and bars are the alarm. calls has each call, then each one's solver.
create table call_page (
    number     bigint generated always as identity primary key,
    owner      text not null,
    lane       integer not null,
    responder  text not null,
    first_task bigint not null,
    last_task  bigint not null,
    status     text not null,
    sent       integer not null,
    waiting    integer not null,
    sent_at    timestamptz not null default now(),
    block      text,
    feed       text,
    until      timestamptz,
    bars       bigint,
    ids        text[] not null,
    bounds     text not null,
    calls      bytea not null
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);

create index on call_page (owner, lane, last_task);
create index on call_page (owner, lane) where sent > 0 or waiting > 0;
create index on call_page (feed, until) where feed is not null;

-- What an open task has gathered: its transcript, and the results that came early for a round that is not complete.
create table task_log (
    owner  text not null,
    lane   integer not null,
    task   bigint not null,
    number bigint generated always as identity,
    early  boolean not null,
    body   text not null,
    primary key (owner, lane, task, number)
);

alter table call_page alter ids set storage external, alter calls set storage external;

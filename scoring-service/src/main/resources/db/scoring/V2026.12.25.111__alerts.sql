-- What is known of one schedule. sequence is that of the last report taken in, and due when its next tick should come.
create table monitor (
    schedule text primary key,
    sequence bigint not null default 0,
    due      timestamptz,
    active   boolean not null default false,
    memory   text
);

-- Reports wait here, because they may come out of order.
create table schedule_report (
    schedule    text not null,
    sequence    bigint not null,
    received_at timestamptz not null default now(),
    body        text not null,
    primary key (schedule, sequence)
);

-- No table here refers to a run's own rows, so a run can be deleted without them.
create table history (
    schedule text not null,
    number   bigint generated always as identity,
    tick     bigint not null,
    subject  text not null,
    variant  text not null,
    metric   text not null,
    watched  boolean not null,
    body     text not null,
    primary key (schedule, number)
);

create index on history (schedule, tick);

create table alert (
    id       text primary key,
    number   bigint generated always as identity unique,
    schedule text not null,
    state    text not null,
    body     text not null
);

create index on alert (schedule, state);

create table delivery (
    alert      text not null references alert,
    sequence   bigint not null,
    webhook    text not null,
    body       text not null,
    state      text not null default 'PENDING',
    attempts   integer not null default 0,
    created_at timestamptz not null default now(),
    next_at    timestamptz not null default now(),
    trouble    text,
    primary key (alert, sequence, webhook)
);

create index on delivery (webhook, next_at) where state = 'PENDING';

-- Copies of the scores that later runs are compared with. The key is the order in which they are folded.
create table kept_score (
    schedule text not null,
    cluster  text collate "C" not null,
    run      text not null,
    position bigint not null,
    body     text not null,
    primary key (schedule, cluster, run, position)
);

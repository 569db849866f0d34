-- A removed schedule keeps its row, so that its ticks and reports go on counting if it is applied again.
create table schedule (
    name       text primary key,
    definition text not null,
    corpus     text,
    manifest   text,
    due        timestamptz,
    missed     boolean not null default false,
    ticks      bigint not null default 0,
    sequence   bigint not null default 0
);

-- The run is no foreign key: a tick outlives it. definition is the schedule as it was then, until the tick has ended.
create table tick (
    schedule   text not null references schedule,
    number     bigint not null,
    at         timestamptz not null,
    state      text not null,
    run        text,
    cause      text,
    definition text,
    primary key (schedule, number)
);

create index on tick (schedule) where state in ('RUNNING', 'PAUSED');

create table run (
    id         text primary key,
    number     bigint generated always as identity unique,
    name       text not null,
    suite      text not null,
    spec       text not null,
    subjects   text not null,
    manifest   text not null,
    allowance  text not null,
    state      text not null,
    sequence   bigint not null,
    cause      text,
    build      text references build,
    corpus     text references corpus,
    retry_of   text references run,
    plan       text,
    closed     boolean not null,
    created_at timestamptz not null,
    ended_at   timestamptz
);

create index on run (name, number);
create index on run (number) where not closed;

-- One subject's trials in one run. They are made as they are needed; next counts those made so far.
create table lane (
    id       text primary key,
    run      text not null references run,
    place    integer not null,
    model    text,
    named    boolean not null,
    stateful boolean not null,
    total    bigint not null,
    next     bigint not null,
    answered bigint not null,
    replies  text not null
) with (fillfactor = 50);

create index on lane (run);
create index on lane (model);

create table trial (
    run      text not null,
    position bigint not null,
    id       text not null,
    replied  boolean not null,
    body     text not null,
    primary key (run, position)
);

create table trial_score (
    run   text not null,
    trial text not null,
    event text not null,
    primary key (run, trial)
);

-- Apart from the lanes, so that counting scores never waits for dispatch.
create table tally (
    run         text not null,
    subject     text not null,
    scored      bigint not null,
    invalid     bigint not null,
    error       bigint not null,
    first_error text,
    primary key (run, subject)
) with (fillfactor = 50);

create table run_metrics (
    run      text not null,
    subject  text not null,
    variant  text not null,
    sequence bigint not null,
    final    boolean not null,
    event    text not null,
    primary key (run, subject, variant)
);

alter table lane add column episodic boolean not null default false;

-- An episode of a live run that waits for its feed. A new wait is a new row, so number says which one a replica woke.
create table waiting (
    number   bigint generated always as identity primary key,
    run      text not null references run,
    subject  text not null,
    feed     text not null,
    until    timestamptz not null,
    -- How many bars the feed had published, if another one ends the wait.
    bars     bigint,
    since    timestamptz not null default now(),
    answered boolean not null,
    body     text not null
);

create index on waiting (feed, until);
create index on waiting (feed) where bars is not null;
create index on waiting (run, subject);

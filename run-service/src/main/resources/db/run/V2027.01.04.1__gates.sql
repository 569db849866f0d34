-- Both are set when a run ends, from its own gate.
alter table run add column verdict text, add column stopped_early boolean not null default false;

-- The gate of a run that is judged as it goes.
create table gate (
    run      text primary key references run,
    against  text,
    -- How many items the run may begin past its first unscored one.
    ahead    bigint not null,
    -- How many of each subject's slots may have begun; null once the lanes' own totals are the bound.
    allowed  bigint default 0,
    -- Whether the run has all its scores, and waits for the last look.
    whole    boolean not null default false,
    look     text,
    refusal  text,
    stopped  boolean not null default false,
    -- Whether the calls that it had begun are dropped too, since they can't be made.
    cut      boolean not null default false,
    -- How many scores it had when the latest look began.
    seen     bigint not null default 0,
    -- Why the latest look failed.
    trouble  text
) with (fillfactor = 50);

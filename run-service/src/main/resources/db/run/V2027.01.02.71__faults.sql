-- A fault that a timer keeps meeting in a run, until the run has been paused for it.
create table fault (
    run   text primary key references run on delete cascade,
    cause text not null
);

-- The run that a request started, so that the same request starts no other.
create table start_key (
    key     text primary key,
    request text not null,
    run     text not null references run on delete cascade
);

create index on start_key (run);

-- For a run that repeats the errors of a cancelled one: how many of its trials that one never made.
alter table run add column unmade bigint not null default 0;

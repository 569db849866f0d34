-- What external subjects are asked. course is what its trial needs to go on, and is there until it has done so.
-- result waits here to be taken. Its digest stays, to tell a reply that is posted again from a second one.
create table prompt (
    run      text not null references run on delete cascade,
    subject  text not null,
    item     text collate "C" not null,
    variant  text not null,
    repeat   integer not null,
    turn     integer not null,
    number   bigint generated always as identity,
    messages text,
    course   text,
    result   text,
    digest   text,
    primary key (run, subject, item, variant, repeat, turn)
);
create index on prompt (run, number) where course is not null;
create index on prompt (run, subject, number) where result is not null;

-- An external subject's lane is sealed when it has said that it will post no more.
alter table lane add column sealed boolean not null default false;

create table procedure (
    id      text primary key,
    owner   text not null,
    note    text not null,
    round   integer not null default 0,
    state   text,
    wake_at timestamptz
);

create index on procedure (owner);
create index on procedure (wake_at) where wake_at is not null;

create table procedure_call (
    id        text primary key,
    procedure text not null references procedure on delete cascade,
    place     bigint not null,
    sample    integer not null,
    owner     text not null,
    model     text not null,
    call      text not null,
    taken     boolean not null default false,
    result    text
);

create index on procedure_call (procedure);
create index on procedure_call (model, owner, procedure, place) where not taken;

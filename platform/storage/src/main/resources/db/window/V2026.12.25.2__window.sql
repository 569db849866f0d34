create table model_window (
    model      text primary key,
    info       text not null,
    recent     double precision not null default 0,
    counted_at timestamptz not null default now()
);

create table account (
    owner     text primary key,
    sequence  bigint not null,
    allowance text not null,
    spent     text not null
);

-- tokens and usd are the most that the call can cost; they are reserved while sent_at is set.
create table pending_call (
    id      text primary key,
    model   text not null,
    owner   text not null,
    note    text not null,
    request text not null,
    tokens  bigint not null,
    usd     numeric not null,
    sent_at timestamptz,
    blocked text
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 5000);

create index on pending_call (model, owner);

create table build (
    id           text primary key,
    state        text not null,
    manifest     text not null,
    parts        integer not null,
    parts_done   integer not null,
    calls_models boolean not null,
    allowance    text not null,
    spent        text not null,
    halt         text,
    corpus       text,
    items        bigint not null,
    cause        text
);

create index on build (id) where state = 'BUILDING';

-- The parts that are not complete yet. pages holds the numbers received, and page_count comes with the last.
create table build_part (
    build        text not null references build,
    part         integer not null,
    input        text not null,
    requested_at timestamptz,
    pages        integer[] not null default '{}',
    page_count   integer,
    primary key (build, part)
);

create table item (
    build   text not null,
    id      text collate "C" not null,
    cluster text not null,
    scorer  text not null,
    body    text not null,
    primary key (build, id)
);

create table block (
    build text not null,
    hash  text not null,
    piece integer not null,
    text  text not null,
    primary key (build, hash, piece)
);

-- Items numbered from 0 in id order: all of a corpus under its build's id, or a sample under its run's.
create table selection (
    id      text not null,
    ordinal bigint not null,
    item    text collate "C" not null,
    cluster text not null,
    primary key (id, ordinal)
);

-- On one expression, so that the planner, which knows nothing of a new selection, can't mistake one index for the other.
create index on selection ((array[id, cluster]), ordinal);

-- A corpus keeps the items and blocks of the first build, or import, that gave its hash.
create table corpus (
    hash       text primary key,
    number     bigint generated always as identity unique,
    build      text not null,
    items      bigint not null,
    manifest   text not null,
    created_at timestamptz not null default now()
);

-- The newest corpus that was built or imported under each name. A run's own corpus takes no chosen name.
create table corpus_name (
    name     text primary key,
    corpus   text not null references corpus,
    chosen   boolean not null,
    named_at timestamptz not null
);

create index on corpus_name (corpus);

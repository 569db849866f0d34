-- A feed's definition is a hash of the settings that decide what its facts are. Another definition is another feed.
create table replays (
    name       text not null,
    definition text not null,
    step       bigint not null, -- one more with each change, so that of two replicas only one makes it
    progress   text not null,
    primary key (name, definition)
);

create table live_feeds (
    id          bigint generated always as identity primary key,
    name        text not null,
    definition  text not null,
    running     boolean not null default false,
    present     bigint not null default 0, -- the latest time given to a reader or a fact; a new fact gets a later one
    bars        bigint not null default 0,
    news        bigint not null default 0,
    polls       text not null default '{}',
    lease       text,
    lease_until timestamptz,
    unique (name, definition)
);

create table feed_bars (
    source   bigint not null references live_feeds,
    symbol   text collate "C" not null,
    start_at bigint not null,
    revision integer not null,
    end_at   bigint not null,
    day      date not null,
    known_at bigint not null,
    open     numeric,
    high     numeric,
    low      numeric,
    close    numeric not null,
    volume   numeric,
    primary key (source, symbol, start_at, revision)
);

create table feed_news (
    source   bigint not null references live_feeds,
    id       text collate "C" not null,
    known_at bigint not null,
    symbols  text[] not null,
    news     text not null,
    primary key (source, id)
);

create index on feed_news (source, known_at, id);

create table feed_actions (
    source   bigint not null references live_feeds,
    symbol   text collate "C" not null,
    ex_date  date not null,
    type     text not null,
    value    numeric not null,
    known_at bigint not null,
    primary key (source, symbol, ex_date, type)
);

create table vendor_accounts (
    id    text primary key,
    usage text not null
);

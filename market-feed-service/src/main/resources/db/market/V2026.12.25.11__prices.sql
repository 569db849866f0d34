-- Times are counts since the epoch, which hash the same in every time zone: seconds for a bar's start and end, and
-- milliseconds for all else.
create table bars (
    source   bigint not null,
    symbol   text collate "C" not null,
    start_at bigint not null,
    end_at   bigint not null,
    day      date not null,
    open     numeric,
    high     numeric,
    low      numeric,
    close    numeric not null,
    volume   numeric,
    sector   text,
    origin   text not null,
    primary key (source, symbol, start_at)
);

create table instruments (
    source    bigint not null,
    symbol    text collate "C" not null,
    sector    text,
    first_day date not null,
    last_day  date not null,
    bars      bigint not null,
    primary key (source, symbol)
);

-- What holds for a whole version of prices or actions, as JSON.
create table terms (
    source bigint primary key,
    terms  text not null
);

create table actions (
    source   bigint not null,
    symbol   text collate "C" not null,
    ex_date  date not null,
    type     text not null,
    value    numeric not null,
    known_at bigint not null,
    origin   text not null,
    primary key (source, symbol, ex_date, type)
);

create table news (
    source   bigint not null,
    known_at bigint not null,
    id       text collate "C" not null,
    symbols  text[] not null,
    news     text not null,
    origin   text not null,
    primary key (source, known_at, id)
);

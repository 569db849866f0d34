-- Trades and the other records of investors' logs. Two equal rows are two fills, so only the number is a key.
create table activity (
    source   bigint not null,
    investor text collate "C" not null,
    -- From 1 among the investor's records, in order of time. While a file is loaded, minus its place in the files.
    number   bigint not null,
    at       timestamp,
    kind     text not null,
    asset    text collate "C",
    quantity numeric,
    price    numeric,
    amount   numeric,
    words    text,
    origin   text not null,
    primary key (source, investor, number)
);

-- The investors of a source, numbered from 1 in order of their names.
create table traders (
    source   bigint not null,
    place    bigint not null,
    investor text collate "C" not null,
    first    date,
    last     date,
    records  bigint not null,
    primary key (source, place)
);

-- Each asset that a source names, as the API gives it.
create table logged_assets (
    source bigint not null,
    asset  text collate "C" not null,
    body   text not null,
    primary key (source, asset)
);

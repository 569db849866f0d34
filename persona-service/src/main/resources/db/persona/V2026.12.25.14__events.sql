create table events (
    source bigint not null,
    id     text collate "C" not null,
    day    date not null,
    event  text not null,
    origin text not null,
    primary key (source, id)
);

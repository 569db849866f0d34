create table dataset_rows (
    source bigint not null,
    number bigint not null,
    id     text collate "C",
    fields text not null, -- JSON; jsonb would respell its numbers and reorder its keys
    origin text not null,
    primary key (source, number)
);

-- Partial, so that no query for a page can mistake it for the primary key.
create unique index on dataset_rows (source, id) where id is not null;

-- An import takes an id, writes its rows under it, and adds its version last, all in one transaction.
create sequence source_ids;

create table source_versions (
    id          bigint primary key,
    kind        text not null,
    name        text collate "C" not null,
    version     integer not null,
    digest      text not null,
    row_count   bigint not null,
    summary     text not null,
    imported_at timestamptz not null,
    unique (kind, name, version)
);

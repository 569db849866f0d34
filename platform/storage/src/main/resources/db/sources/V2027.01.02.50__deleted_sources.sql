-- All that stays of a deleted version, so that its number never comes to stand for other content.
create table deleted_source_versions (
    kind    text not null,
    name    text collate "C" not null,
    version integer not null,
    primary key (kind, name, version)
);

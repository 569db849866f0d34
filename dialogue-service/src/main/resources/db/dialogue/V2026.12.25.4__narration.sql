-- Only builds that call a model are known here.
create table build (
    id    text primary key,
    ended boolean not null
);

create table narrated_part (
    id    text primary key,
    build text not null,
    pages text
);

create index on narrated_part (build);

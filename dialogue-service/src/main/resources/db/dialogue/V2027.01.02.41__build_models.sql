-- The models that have answered for a build. It has no unique key, so that writers never wait for each other.
create table build_model (
    build text not null,
    name  text not null,
    body  text not null
);

create index on build_model (build);

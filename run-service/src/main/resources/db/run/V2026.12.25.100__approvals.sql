-- The run to beat, for each name.
create table approval (
    name text primary key,
    run  text not null references run on delete cascade
);

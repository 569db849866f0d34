create table ending (
    note    text primary key,
    outcome text not null
);

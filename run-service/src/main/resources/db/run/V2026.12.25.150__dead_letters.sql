-- A letter that was replayed or discarded keeps only its id, so that it stays closed if Kafka delivers it again.
create table dead_letter (
    id     text primary key,
    number bigint generated always as identity unique,
    letter text, -- JSON, without the record's value
    value  bytea
);
create index on dead_letter (number) where letter is not null;

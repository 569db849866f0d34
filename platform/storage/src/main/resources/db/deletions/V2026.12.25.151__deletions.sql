-- What has been deleted. The row stays, so that a late event is known for what it is. due_at is its next sweep.
create table deletion (
    kind   text not null,
    id     text not null,
    due_at timestamptz default now(),
    swept  boolean not null default false,
    primary key (kind, id)
);
create index on deletion (due_at) where due_at is not null;

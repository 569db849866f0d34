-- Who asked for which change, in any service. The entry is whole in its JSON; the other columns are for finding it.
create table audit (
  id text primary key,
  number bigint generated always as identity unique,
  at timestamptz not null,
  who text not null,
  path text not null,
  target text,
  ended boolean not null,
  entry text not null
);
create index audit_by_time on audit (at, number);

alter table run add column started_by text;

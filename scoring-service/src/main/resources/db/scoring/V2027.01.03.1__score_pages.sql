-- A row becomes a page: scores of one cluster, within one block of 1,024 positions. Its body has a line for each, in
-- order, and its key has the first one's position. A row that was there is a page of one.
alter table score add column later_positions bigint[] not null default '{}';

alter table procedure add column repeat integer not null default 0;

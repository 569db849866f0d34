-- Each change of state as it was published, as a JSON list, so that it can be published again.
alter table run add column events text not null default '[]';

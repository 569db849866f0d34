-- What made a run's numbers. It has no unique key, so that writers never wait for each other; readers drop repeats.
create table provenance (
    run    text not null,
    kind   text not null,
    role   text not null,
    series text not null,
    body   text not null
);

create index on provenance (run);

-- Earlier runs recorded no more than their models' names, and their subjects' reported versions. It is a
-- procedure so that restore can call it too, on the rows of a backup from before this migration.
create procedure upgrade_2027_01_02_40() language sql set search_path from current as $$
insert into provenance
select distinct run, 'scorer', '', '', '{"name":"all","version":1}' from tally where scored + invalid > 0;

insert into provenance
select distinct run, 'model', role, '', json_build_object('role', role, 'name', model)::text from role_usage;

-- A rescored run's replies are those of its subjects too, though its lanes call no model.
insert into provenance
select run, 'model', 'subject', '', json_build_object('role', 'subject', 'name', name, 'version', version)::text
from (select run, substr(id, length(run) + 2) as name, replies::json as replies from lane where named) subject
    left join lateral json_array_elements_text(replies -> 'versions') version on true
where name not like 'baseline/%' and (name not like 'external/%' or version is not null)
    and (replies ->> 'fresh')::bigint + (replies ->> 'reused')::bigint > 0;

-- A run that repeated another's errors kept its verdicts, whether or not it called the judge itself.
with recursive judged (run, body) as (
    select run, body from provenance where role = 'judge'
    union
    select r.id, j.body from run r join judged j on r.retry_of = j.run where r.plan like '%"rescores":false,"unjudged":%'
)
insert into provenance
select run, 'model', 'judge', '', body from judged except select * from provenance;
$$;

call upgrade_2027_01_02_40();

-- Not a rolling upgrade: score events, and the answers of added baselines, move into pages.

-- Score events within one block of 1,024 positions, in order.
create table score_page (
    run       text not null,
    block     bigint not null,
    first     bigint not null,
    positions bigint[] not null,
    events    bytea not null,
    primary key (run, block, first)
);

-- The answers of added baselines, until their run has its final metrics. A page has their trials' ids, and then their JSON.
create table added_page (
    run    text not null,
    number bigint generated always as identity,
    page   bytea not null,
    primary key (run, number)
);

-- Page by page, with a notice now and then, since a connection that stays silent for minutes counts as lost.
create procedure upgrade_2027_01_03_1() language plpgsql set search_path from current set enable_hashagg = off as $$
declare
    next record;
    heard timestamptz := clock_timestamp();
begin
    -- A replica that was left running must not add a row between the copy and the drop.
    lock table trial_score, added_answers;
    for next in
        select p.run, p.block, array_agg(t.position order by t.position) positions,
            array_agg(left(s.event, -1) || ',"position":' || t.position || '}' order by t.position) events
        from trial_page p, unnest(p.positions, p.ids) t (position, id), trial_score s
        where s.run = p.run and s.trial = t.id group by p.run, p.block, t.position / 256 order by p.run, p.block
    loop
        insert into score_page values (next.run, next.block, next.positions[1], next.positions, page_of(next.events));
        if clock_timestamp() > heard + interval '10 seconds' then
            raise notice 'moving the scores of run % into pages', next.run;
            heard := clock_timestamp();
        end if;
    end loop;

    -- After a failover, an open run may have counted a score whose trial it has yet to make again.
    update tally t set scored = t.scored - lost.scored, invalid = t.invalid - lost.invalid, error = t.error - lost.error
    from (
        select run, event ->> 'subject' subject, count(*) filter (where event ->> 'outcome' = 'scored') scored,
            count(*) filter (where event ->> 'outcome' = 'invalid') invalid, count(*) filter (where event ->> 'outcome' = 'error') error
        from (select run, replace(event, '\u0000', '\u0001')::json event from trial_score join (
                select run, trial from trial_score where run in (select id from run where not closed)
                except select run, unnest(ids) from trial_page where run in (select id from run where not closed)
              ) missing using (run, trial)) unplaced
        group by 1, 2) lost
    where t.run = lost.run and t.subject = lost.subject;

    -- The columns are cast, because restore loads a table that no longer exists as text.
    insert into added_page (run, page) select run, page_of(trials::text[] || answers::text[]) from added_answers order by number::bigint;
    update recovery set batch = 0;
    drop table trial_score, added_answers;
end $$;

call upgrade_2027_01_03_1();

-- Not a rolling upgrade: trials move into pages.

-- Trials that one turn ended, all within one block of 1,024 positions. The arrays have an element for each, and trials
-- two texts: the keys of its messages in shared_text, if they are there, and the rest of it. A size counts both.
create table trial_page (
    run       text not null,
    block     bigint not null,
    number    bigint generated always as identity,
    positions bigint[] not null,
    ids       text[] not null,
    replied   boolean[] not null,
    sizes     bigint[] not null,
    trials    bytea not null,
    primary key (run, block, number)
);

-- A piece of the long prompts of one run, as a page of one text.
create table shared_text (
    run  text not null,
    hash text collate "C" not null,
    page bytea not null,
    primary key (run, hash)
) with (toast_tuple_target = 8160);

alter table trial_page alter ids set storage external;
alter table shared_text alter page set storage external;

-- Row by row, with a notice now and then, since a connection that stays silent for minutes counts as lost.
create procedure upgrade_2027_01_02_83() language plpgsql set search_path from current as $$
declare
    rows cursor for select run, position::bigint, id, replied::boolean, body from trial order by run, position::bigint;
    next record;
    more boolean;
    page trial_page;
    texts text[];
    size bigint := 0;
    heard timestamptz := clock_timestamp();
begin
    -- A replica that was left running must not add a row between the copy and the drop.
    lock table trial;
    open rows;
    loop
        fetch rows into next;
        more := found;
        if size > 0 and (not more or size > 250000 or (next.run, next.position / 1024) <> (page.run, page.block)) then
            insert into trial_page (run, block, positions, ids, replied, sizes, trials)
            values (page.run, page.block, page.positions, page.ids, page.replied, page.sizes, page_of(texts));
            page := null;
            texts := null;
            size := 0;
        end if;
        exit when not more;
        page.run := next.run;
        page.block := next.position / 1024;
        page.positions := page.positions || next.position;
        page.ids := page.ids || next.id;
        page.replied := page.replied || next.replied;
        page.sizes := page.sizes || octet_length(next.body)::bigint;
        texts := array_append(texts, '');
        texts := array_append(texts, next.body);
        size := size + octet_length(next.body);
        if clock_timestamp() > heard + interval '10 seconds' then
            raise notice 'moving the trials of run % into pages', next.run;
            heard := clock_timestamp();
        end if;
    end loop;
    close rows;
    drop table trial;
end $$;

call upgrade_2027_01_02_83();

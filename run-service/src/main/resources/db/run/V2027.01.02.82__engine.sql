-- Not a rolling upgrade: all that runs had under way becomes tasks of the engine.

-- Whether the lane's last turn found that it could begin nothing more. A lane with a place below 0 is a memory's.
alter table lane add column stuck boolean not null default false;

-- The clusters that a memory or a stateful subject has yet to begin, each by its first slot.
create table cluster_task (
    run   text not null references run,
    place integer not null,
    slot  bigint not null,
    primary key (run, place, slot)
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);

create procedure upgrade_2027_01_02_82() language plpgsql set search_path from current as $$
begin
    call format_1_begin();

    -- Each variant of each open run, with what is needed to number its slots.
    create temporary table cell as
    select r.id run, v.variant ->> 'name' variant, v.number::integer - 1 place, json_array_length(variants) variants,
        coalesce(plan -> 'spec' ->> 'repeats', '1')::integer repeats, json_array_length(plan -> 'subjects') subjects
    from (select id, format_1_json(plan) plan from run where not closed and plan is not null) r,
        lateral (select coalesce(plan -> 'spec' -> 'variants', '[{"name": "default"}]') variants) listed,
        json_array_elements(variants) with ordinality v (variant, number);

    insert into old_call
    select id, 0, request -> 'call', (request ->> 'sample')::bigint, case when sent_at is null then 'w' else 's' end, null::json
    from (select id, sent_at, format_1_json(request) request from pending_call where note like '2%') single
    union all
    select 'prompt ' || number, 0, json_build_object('model', subject, 'messages', format_1_json(messages), 'parameters', '{}'::json),
        0, 'o', null
    from prompt where course is not null;

    create temporary table old_work as
    select *, coalesce(note -> 'trial', note -> 'answered' -> 'trial', note -> 'trials' -> 0 -> 'trial') trial from (
        select id source, owner run, 'prompt' kind, json_build_object('trial', format_1_json(substr(note, 2))) note,
            null::json state, null::json untaken, 0 round
        from pending_call where note like '2%'
        union all
        select id, owner, split_part(id, '/', 1), format_1_json(note), format_1_json(state), null, round::integer from procedure
        union all
        select 'wait ' || number, run, 'episode', body -> 'playing', body -> 'progress', body -> 'result', 0
        from (select number, run, format_1_json(body) body from waiting) waits
        union all
        select 'prompt ' || number, run,
            case when course ->> 'kind' = 'move' then 'episode' when turn = 0 then 'prompt' else 'follow-up' end,
            coalesce(course -> 'playing', course), course -> 'progress', null, turn
        from (select number, run, turn, format_1_json(course) course from prompt where course is not null) prompts) work;

    insert into old_task
    select source, w.run,
        case when kind = 'memory' then -1 - c.place else task % c.subjects end,
        named.id, task,
        -- A live episode counted its rounds anew for each call, and no two of its calls may share an id.
        case when kind = 'episode' then (state ->> 'turns')::integer else round end,
        case kind
            when 'prompt' then json_build_object('kind', kind, 'trial', trial)
            when 'follow-up' then json_build_object('kind', kind, 'answered', note -> 'answered', 'further', coalesce(note -> 'further', '[]'))
            when 'judge' then json_build_object('kind', kind, 'answered', note -> 'answered', 'attempt', state)
            when 'agent' then json_build_object('kind', kind, 'id', named.id, 'task', task, 'trials', note -> 'trials', 'state', state)
            when 'memory' then json_build_object(
                'kind', kind, 'id', named.id, 'task', task, 'variant', c.variant, 'ordinals', note -> 'ordinals', 'state', state)
            else json_build_object(
                'kind', kind,
                'trial', (select json_object_agg(key, case when key = 'gold' then '{}' else value end) from json_each(trial)),
                'saved', format_1_text(state -> 'saved'), 'turns', state -> 'turns', 'usage', state -> 'usage',
                'latencyMs', coalesce(state -> 'latencyMs', '0'), 'modelVersion', state -> 'modelVersion', 'untaken', untaken)
        end
    from old_work w join cell c on c.run = w.run and c.variant = coalesce(trial ->> 'variant', note -> 'feeding' ->> 'variant'),
        lateral (select coalesce((trial ->> 'position')::bigint,
            ((note -> 'ordinals' ->> 0)::bigint * c.variants + c.place) * c.repeats * c.subjects) task) numbered,
        lateral (select case when kind in ('agent', 'memory') then md5(source) else trial ->> 'id' end || '.' || kind id) named;

    -- A prompt now joins its transcript with its result.
    insert into task_log (owner, lane, task, early, body)
    select owner, lane, task, false, format_1_text(json_agg(message order by number))
    from old_task t join old_work w using (source) left join old_call using (source),
        json_array_elements(state -> 'messages') with ordinality said (message, number)
    where kind = 'episode' and number <= json_array_length(state -> 'messages') - coalesce(json_array_length(call -> 'messages'), 0)
    group by owner, lane, task;

    insert into call_page (owner, lane, responder, first_task, last_task, status, sent, waiting, feed, until, bars, ids, bounds, calls)
    select owner, lane, feed, task, task, 'o', 0, 0, feed, until::timestamptz, bars::bigint,
        array[concat_ws(':', id, owner, lane, task, round, 0, 1)], '[]', page_of(array['', format_1_text(solver)])
    from old_task join waiting on source = 'wait ' || number order by number::bigint;

    update prompt set course = concat_ws(':', id, owner, lane, task, round, 0, 1) from old_task where source = 'prompt ' || number;

    -- A conversation's trials now count when it begins.
    update lane l set next = next + begun, total = greatest(total, next + begun)
    from (select owner, lane, sum(json_array_length(solver -> 'trials')) begun from old_task
        where solver ->> 'kind' = 'agent' group by owner, lane) t
    where (l.run, l.place) = (t.owner, t.lane);

    insert into lane (id, run, place, named, stateful, total, next, answered, replies)
    select run || '/memory of ' || variant, run, -1 - place, false, false, count(*), count(*) filter (where begun::boolean), 0,
        '{"usage":{"inputTokens":0,"cachedInputTokens":0,"outputTokens":0,"reasoningTokens":0,"usd":0},"fresh":0,"reused":0,"cutOff":0,"latencyMs":0,"leftOut":[]}'
    from feeding join cell using (run, variant) where subject = '' group by run, variant, place;

    insert into cluster_task
    select run, coalesce((select place from lane where id = f.run || '/' || f.subject), -1 - c.place),
        first_slot::bigint + c.place * repeats + repeat::integer
    from feeding f join cell c using (run, variant) where not begun::boolean;

    drop table cell, old_work, feeding, waiting;
    call format_1_end();
end $$;

call upgrade_2027_01_02_82();

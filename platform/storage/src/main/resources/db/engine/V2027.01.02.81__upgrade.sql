-- Not a rolling upgrade: this and the next migration turn format 1's pending calls and procedures into pages, and drop them.
-- Their columns are cast, because restore loads a table that no longer exists as text.

-- PostgreSQL reads no JSON that spells a NUL, so a character that is no character stands in for it meanwhile.
create function format_1_json(body text) returns json language sql immutable
return replace(body, '\u0000', '\uFdD0')::json;

create function format_1_text(body json) returns text language sql immutable
return replace(body::text, '\uFdD0', '\u0000');

-- The service fills the temporary table old_task, and adds to old_call what no procedure asked.
create procedure format_1_begin() language plpgsql set search_path from current as $$
begin
    create temporary table old_task (source text, owner text, lane integer, id text, task bigint, round integer, solver json);
    create temporary table old_call as
    select c.procedure source, c.place::integer - 1 place, format_1_json(c.call) call, c.sample::bigint sample,
           case when p.sent_at is null then 'w' else 's' end status, format_1_json(c.result) result
    from procedure_call c left join pending_call p using (id);
end $$;

create procedure format_1_end() language plpgsql set search_path from current as $$
begin
    insert into model select model, info from model_window on conflict do nothing;

    insert into task_log (owner, lane, task, early, body)
    select owner, lane, task, true, format_1_text(json_build_object(
        'task', task,
        'exchange', json_build_object('place', place, 'call', call, 'result', result),
        'solver', case when place = 0 then solver::text else '' end))
    from old_task join old_call using (source) where result is not null;

    -- Under a budget a call reserves the most that it can cost, as Admission works that out.
    insert into call_page (owner, lane, responder, first_task, last_task, status, sent, waiting, sent_at, ids, bounds, calls)
    select t.owner, lane, call ->> 'model', task, task, status, (status = 's')::integer, (status = 'w')::integer, 'epoch',
        array[concat_ws(':', t.id, t.owner, lane, task, round, place, (select count(*) from old_call where source = t.source))],
        case when not budgeted then '[]' else json_build_array(json_build_object(
            'tokens', input + output,
            'usd', coalesce(input * greatest((price ->> 'input')::numeric * 1.25, (price ->> 'cacheWrite')::numeric)
                + output * (price ->> 'output')::numeric, 0) / 1000000))::text end,
        page_of(array[format_1_text(json_build_object('sample', sample, 'call', case when budgeted and output > 0
            then (call::jsonb || jsonb_build_object('parameters', (call -> 'parameters')::jsonb || jsonb_build_object('maxTokens', output)))::json
            else call end)),
            case when place = 0 then format_1_text(solver) else '' end])
    from old_task t join old_call c using (source)
        left join model m on m.name = call ->> 'model'
        left join account a on a.owner = t.owner,
        lateral (select format_1_json(m.info) info) known,
        lateral (select a.allowance::json -> 'budget' is not null and m.name is not null budgeted, known.info -> 'price' price,
            case when known.info ->> 'kind' = 'memory' then 0 else octet_length(call::text) + 128 end input,
            case when known.info ->> 'kind' <> 'chat' then 0 else coalesce(
                call -> 'parameters' ->> 'maxTokens', known.info -> 'parameters' ->> 'maxTokens', '4096')::integer end output) bound
    where result is null
    order by task, place;

    drop table old_task, old_call, procedure_call, procedure, pending_call, model_window;
end $$;

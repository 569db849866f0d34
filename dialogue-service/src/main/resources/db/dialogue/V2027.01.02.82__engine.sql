-- Not a rolling upgrade: the parts that were being narrated become tasks of the engine.
create procedure upgrade_2027_01_02_82() language plpgsql set search_path from current as $$
begin
    call format_1_begin();
    insert into old_task
    select id, owner, 0, md5(id), (format_1_json(note) ->> 'part')::bigint, round::integer,
        json_build_object('request', format_1_json(note), 'state', format_1_json(state))
    from procedure;
    call format_1_end();
end $$;

call upgrade_2027_01_02_82();

-- Not a rolling upgrade: the outbox's rows become pages.

-- Texts as the class Pages packs them, for migrations: a zstd frame whose blocks are not compressed.
create function page_of(texts text[]) returns bytea language plpgsql immutable as $$
declare
    plain bytea := (select coalesce(string_agg(int4send(octet_length(bytes)) || bytes, '' order by number), '')
                    from unnest(texts) with ordinality given (text, number), convert_to(text, 'UTF8') bytes);
    size  integer := length(plain);
    block constant integer := 131072;
begin
    -- Numbers in a frame are little-endian.
    return '\x28b52ffda0'::bytea
        || (select string_agg(substr(int4send(size), i, 1), '' order by i desc) from generate_series(1, 4) i)
        || (select string_agg(substr(head, 4, 1) || substr(head, 3, 1) || substr(head, 2, 1) || substr(plain, start + 1, block), '' order by start)
            from generate_series(0, greatest(size - 1, 0), block) start,
                int4send(least(size - start, block) * 8 + (start + block >= size)::integer) head);
end $$;

-- One row holds all the events of one transaction: each one's topic, key, id and JSON.
create table outbox_page (
    id         bigint generated always as identity primary key,
    written_at timestamptz not null default clock_timestamp(),
    events     bytea not null
);

alter table outbox_page alter events set storage external;

-- The columns are cast, because restore loads a table that no longer exists as text.
create procedure upgrade_2027_01_02_79() language plpgsql set search_path from current as $$
begin
    -- A replica that was left running must not add a row between the copy and the drop.
    lock table outbox;
    insert into outbox_page (written_at, events)
    select written_at::timestamptz, page_of(array(
        select field from unnest(topics::text[], keys::text[], ids::text[], payloads::text[]) with ordinality e (topic, key, event, json, number),
            unnest(array[topic, key, event, json]) with ordinality f (field, place)
        order by number, place))
    from outbox order by id::bigint;
    drop table outbox;
end $$;

call upgrade_2027_01_02_79();

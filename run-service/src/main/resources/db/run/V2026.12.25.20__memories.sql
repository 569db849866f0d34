-- A history that is still to be fed to a variant's memory (subject = '') or to a stateful subject.
create table feeding (
    run        text not null references run,
    subject    text not null,
    variant    text not null,
    cluster    text not null,
    repeat     integer not null,
    first_slot bigint not null,
    begun      boolean not null default false,
    primary key (run, subject, variant, cluster, repeat)
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 1000);

create index on feeding (run, subject, variant, begun, first_slot);
create index on feeding (run, first_slot) where subject = '';

create table recall (
    run     text not null,
    ordinal bigint not null,
    variant text not null,
    failed  boolean not null,
    body    text not null,
    primary key (run, ordinal, variant)
);

create table role_usage (
    run        text not null,
    role       text not null,
    model      text not null,
    variant    text not null,
    calls      bigint not null,
    input      bigint not null,
    cached     bigint not null,
    output     bigint not null,
    reasoning  bigint not null,
    usd        numeric not null,
    latency_ms bigint not null,
    primary key (run, role, model, variant)
) with (fillfactor = 50);

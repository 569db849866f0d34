-- Final metrics with many slices come in several events. run_metrics has the first, and this table the others.
alter table run_metrics add parts integer not null default 1;

create table run_metric_part (
    run     text not null,
    subject text not null,
    variant text not null,
    part    integer not null,
    event   text not null,
    primary key (run, subject, variant, part)
);

-- What people made of a trial's explanation, with what its metrics need to know of the trial.
create table rating (
    run       text not null,
    trial     text not null,
    rater     text not null,
    criterion text not null,
    value     smallint not null,
    subject   text not null,
    variant   text not null,
    cluster   text not null,
    primary key (run, trial, rater, criterion)
);

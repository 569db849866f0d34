create table choices (
    source   bigint not null,
    investor text collate "C" not null,
    day      date not null,
    asset    text not null,
    origin   text not null,
    primary key (source, investor, day)
);

create table questionnaire_answers (
    source   bigint not null,
    investor text collate "C" not null,
    question text collate "C" not null,
    answer   text not null,
    origin   text not null,
    primary key (source, investor, question)
);

-- The investors of a source, numbered from 1 in order of their names, so that a page starts without a scan.
create table choosers (
    source   bigint not null,
    place    bigint not null,
    investor text collate "C" not null,
    choices  bigint not null,
    primary key (source, place)
);

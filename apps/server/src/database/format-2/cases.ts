import { type Changes, of } from '../changes.ts';

export const cases: Changes = () => [
  'alter table verdicts add column from_case text',
  `create table set_aside (
    assignment_id ${of('assignments')}, a ${of('submissions')}, b ${of('submissions')}, spans text not null, reason text,
    note text not null, decided_by text not null, at text not null, primary key (assignment_id, a, b, spans))`,
  'create index set_aside_by_a on set_aside (a)',
  'create index set_aside_by_b on set_aside (b)',
];

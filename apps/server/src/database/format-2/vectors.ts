import { type Changes, of } from '../changes.ts';

export const vectors: Changes = ({ blob }) => [
  `create table submission_vectors (
    submission_id ${of('submissions')} primary key, model text not null, analyzer integer not null,
    digest text not null, dimensions integer not null, data ${blob} not null)`,
  'alter table reports add column model text',
  'alter table reports add column without_vectors integer not null default 0',
];

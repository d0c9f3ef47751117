// Sessions that a backup does not give away, scoped keys, co-teachers, webhooks, quotas and fair turns.
import { type Changes, of } from '../changes.ts';

export const hosting: Changes = () => [
  // The old sessions end: every earlier backup holds their tokens, and the secret that signed them.
  'alter table server_format drop column secret',
  'drop table session',
  'drop table verification',
  `create table sessions (digest text primary key, user_id ${of('"user"')}, expires_at text not null)`,
  'create index sessions_by_user on sessions (user_id)',
  'create unique index account_by_provider on account ("providerId", "accountId")',
  'drop table sign_in_attempts',
  `create table sign_in_attempts (
    id text primary key, account text not null, address text not null, expires_at text not null)`,

  "alter table api_keys add column scope text not null default 'full'",
  'alter table api_keys add column expires_at text',
  `create table co_teachers (
    user_id ${of('members')}, assignment_id ${of('assignments')}, primary key (user_id, assignment_id))`,
  'create index co_teachers_by_assignment on co_teachers (assignment_id)',

  `create table webhooks (
    id text primary key, user_id ${of('members')}, url text not null, secret_digest text not null,
    created_at text not null)`,
  `create table deliveries (
    id text primary key, webhook_id ${of('webhooks')}, body text not null, state text not null,
    attempts integer not null, outcome text, due_at text not null, created_at text not null)`,
  'create index deliveries_by_state on deliveries (state, due_at)',
  'create index deliveries_by_webhook on deliveries (webhook_id, created_at)',

  `create table quotas (
    department_id ${of('departments')} primary key, megabytes integer not null, counted_bytes bigint not null)`,
  'alter table jobs add column turn integer not null default 0',
];

import { type Changes, of } from './changes.ts';

/** The tables of version 0.1.0. */
export const format1: Changes = ({ blob, time, flag }) => [
  // better-auth's own four tables.
  `create table "user" (
      id text primary key, name text not null, email text not null unique, "emailVerified" ${flag} not null,
      image text, "createdAt" ${time} not null, "updatedAt" ${time} not null)`,
  `create table session (
      id text primary key, "expiresAt" ${time} not null, token text not null unique, "ipAddress" text,
      "userAgent" text, "userId" ${of('"user"')}, "createdAt" ${time} not null, "updatedAt" ${time} not null)`,
  'create index session_by_user on session ("userId")',
  `create table account (
      id text primary key, "accountId" text not null, "providerId" text not null, "userId" ${of('"user"')},
      "accessToken" text, "refreshToken" text, "idToken" text, "accessTokenExpiresAt" ${time},
      "refreshTokenExpiresAt" ${time}, scope text, password text,
      "createdAt" ${time} not null, "updatedAt" ${time} not null)`,
  'create index account_by_user on account ("userId")',
  `create table verification (
      id text primary key, identifier text not null, value text not null, "expiresAt" ${time} not null,
      "createdAt" ${time} not null, "updatedAt" ${time} not null)`,

  'create table departments (id text primary key, name text not null, retention_days integer)',
  `create table members (
      id ${of('"user"')} primary key, department_id ${of('departments')},
      role text not null, is_operator integer not null)`,
  `create table links (
      digest text primary key, user_id text references "user" (id) on delete cascade, expires_at text not null)`,
  `create table api_keys (
      id text primary key, user_id ${of('"user"')}, name text not null, start text not null,
      digest text not null unique, created_at text not null)`,
  'create table sign_in_attempts (key text primary key, count integer not null, expires_at text not null)',

  `create table assignments (
      id text primary key, department_id ${of('departments')}, owner_id text not null references members (id),
      title text not null, kind text not null, settings text not null, revision integer not null,
      created_at text not null)`,
  'create index assignments_by_department on assignments (department_id, created_at)',
  `create table submissions (
      id text primary key, assignment_id ${of('assignments')}, role text not null, slot text not null,
      received_at text not null, about text not null, content text)`,
  'create index submissions_by_slot on submissions (assignment_id, slot)',
  `create table uploads (
      id text primary key, assignment_id ${of('assignments')}, options text not null, idempotency_key text,
      digest text not null, bytes integer not null, state text not null, crashes integer not null, error text,
      job_id text not null, created_at text not null, unique (assignment_id, idempotency_key))`,
  'create index uploads_by_state on uploads (assignment_id, state)',
  // No reference: the chunks arrive before their upload is accepted.
  `create table upload_chunks (
      upload_id text not null, position integer not null, created_at text not null, data ${blob} not null,
      primary key (upload_id, position))`,
  `create table upload_files (
      upload_id ${of('uploads')}, position integer not null, submission_id ${of('submissions')},
      status text not null, primary key (upload_id, position))`,
  'create index upload_files_by_submission on upload_files (submission_id)',

  `create table jobs (
      id text primary key, department_id ${of('departments')},
      assignment_id text references assignments (id) on delete cascade, kind text not null, lane text not null,
      is_sent integer not null, options text not null, state text not null, attempt integer not null, worker text,
      progress text, error text, created_at text not null, seen_at text, finished_at text)`,
  'create index jobs_by_state on jobs (state, lane)',
  'create index jobs_by_assignment on jobs (assignment_id, created_at)',
  `create table reports (
      assignment_id ${of('assignments')} primary key, job_id text not null, revision integer not null,
      created_at text not null, rest text not null)`,
  `create table report_documents (
      assignment_id ${of('assignments')}, submission_id ${of('submissions')}, rank integer, body text not null,
      primary key (submission_id, assignment_id))`,
  'create index report_documents_by_rank on report_documents (assignment_id, rank)',
  `create table report_pairs (
      assignment_id ${of('assignments')}, rank integer not null, a ${of('submissions')}, b ${of('submissions')},
      body text not null, primary key (assignment_id, rank))`,
  'create index report_pairs_by_a on report_pairs (a)',
  'create index report_pairs_by_b on report_pairs (b)',
  `create table maps (job_id ${of('jobs')} primary key, assignment_id ${of('assignments')}, body text not null)`,
  `create table verdicts (
      assignment_id ${of('assignments')}, a ${of('submissions')}, b ${of('submissions')}, decision text not null,
      note text not null, decided_by text not null, at text not null, primary key (assignment_id, a, b))`,
  'create index verdicts_by_a on verdicts (a)',
  'create index verdicts_by_b on verdicts (b)',
  `create table audit_log (
      id text primary key, department_id ${of('departments')}, at text not null, action text not null,
      entry text not null)`,
  'create index audit_log_by_time on audit_log (department_id, at)',
];

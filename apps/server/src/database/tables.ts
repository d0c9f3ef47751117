import type { Authorship, Document, Skipped } from '@dittograph/core';
import type { Kysely } from 'kysely';

// Times are ISO 8601 in UTC. Whatever a file may put odd characters into is JSON, which holds any string.

export const now = (laterMs = 0): string => new Date(Date.now() + laterMs).toISOString();
export const DAY_MS = 86_400_000;

export const ROLES = ['teacher', 'administrator'] as const;
export const SCOPES = ['upload', 'read', 'full'] as const;
export const DELIVERY_STATES = ['waiting', 'delivered', 'failed'] as const;
export const FILE_ROLES = ['submission', 'template', 'source', 'roster'] as const;
export const UPLOAD_STATES = ['waiting', 'read', 'failed', 'cancelled'] as const;
export const FILE_STATUSES = ['added', 'replaced', 'unchanged', 'skipped'] as const;
export const JOB_KINDS = ['check', 'map', 'purge', 'embed'] as const;
export const JOB_STATES = ['queued', 'running', 'done', 'failed', 'cancelled'] as const;

export interface MemberRow {
  /** The id of their row in `user`. */
  id: string;
  department_id: string;
  role: (typeof ROLES)[number];
  /** 1 for the first administrator, who may add departments. */
  is_operator: number;
}

export interface AssignmentRow {
  id: string;
  department_id: string;
  owner_id: string;
  title: string;
  kind: 'assignment' | 'past-work';
  settings: string;
  /** Raised by every change that its report should reflect. */
  revision: number;
  created_at: string;
}

export interface UploadRow {
  id: string;
  assignment_id: string;
  /** `UploadOptions`. */
  options: string;
  idempotency_key: string | null;
  /** Of the options and the bytes. */
  digest: string;
  bytes: number;
  state: (typeof UPLOAD_STATES)[number];
  /** How often reading it has ended the job. */
  crashes: number;
  error: string | null;
  job_id: string;
  /** `Doer`, without the department. Null for one from before format 2. */
  sent_by: string | null;
  created_at: string;
}

/** What is known of a file, short of its content. */
export interface About
  extends Authorship,
    Pick<Document, 'name' | 'pathInWork' | 'submittedAt'>,
    Partial<Pick<Skipped, 'reason' | 'message' | 'coded'>> {
  /** The names of its copies in the same upload, such as a team's one for each member. */
  otherNames?: string[];
}

export interface StudentRow {
  id: string;
  assignment_id: string;
  /** A digest of their id, or else of their name. Null if they have neither. */
  author_key: string | null;
  /** `Authorship`. */
  about: string;
  /** 1 once a teacher has said that they are no other student of the class. */
  is_settled: number;
}

/** One version of one file. */
export interface SubmissionRow {
  id: string;
  assignment_id: string;
  role: (typeof FILE_ROLES)[number];
  /** Null for a template or a source. */
  student_id: string | null;
  /** All versions of a file share it. */
  file_id: string;
  /** Null for a present version. */
  replaced_at: string | null;
  /** As a student's, for the author that it was sent with. */
  author_key: string | null;
  /** Where it lies within its author's work, or else within its upload. JSON. */
  path: string;
  /** A digest of the author and the path that it was sent with. A later file with the same is its next version. */
  slot: string;
  /** `begun` until the archive has it, and the reports that it affects have been asked for. */
  archiving: 'begun' | 'done' | null;
  /** `About`. */
  about: string;
  /** The rest of the document. Null for a file that could not be read. */
  content: string | null;
  /** What core's `identityOf` gives. Null for a file that could not be read. */
  identity: string | null;
  /** Null for a file that was not read to its end, and for one that was read before format 2. */
  sha256: string | null;
  received_at: string;
}

export interface JobRow {
  id: string;
  department_id: string;
  assignment_id: string | null;
  kind: (typeof JOB_KINDS)[number];
  /** Jobs in one lane run one after another. */
  lane: string;
  /** 1 once it has been handed to the queue. */
  is_sent: number;
  /** The queue hands out the lowest first. It is set when the job is sent. */
  turn: number;
  options: string;
  state: (typeof JOB_STATES)[number];
  /** Only the latest attempt may write. */
  attempt: number;
  worker: string | null;
  progress: string | null;
  error: string | null;
  created_at: string;
  seen_at: string | null;
  finished_at: string | null;
}

export interface Tables {
  server_format: { version: number };
  user: {
    id: string;
    name: string;
    email: string;
    emailVerified: string;
    createdAt: string;
    updatedAt: string;
  };
  sessions: { digest: string; user_id: string; expires_at: string };
  /** A way to sign in: a password, or who someone is at an OpenID provider. */
  account: Record<'id' | 'accountId' | 'providerId' | 'userId' | 'createdAt' | 'updatedAt', string> & {
    password: string | null;
  };
  departments: { id: string; name: string; retention_days: number | null };
  members: MemberRow;
  /** With no user, it sets the server up. */
  links: { digest: string; user_id: string | null; expires_at: string };
  api_keys: Record<'id' | 'user_id' | 'name' | 'start' | 'digest' | 'created_at', string> & {
    scope: (typeof SCOPES)[number];
    expires_at: string | null;
  };
  /** `account` and `address` are digests. */
  sign_in_attempts: Record<'id' | 'account' | 'address' | 'expires_at', string>;
  co_teachers: { user_id: string; assignment_id: string };
  /** `secret_digest` shows whether the server still has the key that the secret was made with. */
  webhooks: Record<'id' | 'user_id' | 'url' | 'secret_digest' | 'created_at', string>;
  deliveries: Record<'id' | 'webhook_id' | 'body' | 'due_at' | 'created_at', string> & {
    state: (typeof DELIVERY_STATES)[number];
    attempts: number;
    /** What came of the latest attempt. */
    outcome: string | null;
  };
  /** `counted_bytes` is never less than what is stored. PostgreSQL gives it as a string. */
  quotas: { department_id: string; megabytes: number; counted_bytes: number | string };
  assignments: AssignmentRow;
  uploads: UploadRow;
  upload_chunks: { upload_id: string; position: number; data: Uint8Array | ArrayBuffer; created_at: string };
  upload_files: {
    upload_id: string;
    position: number;
    submission_id: string;
    status: (typeof FILE_STATUSES)[number];
  };
  students: StudentRow;
  submissions: SubmissionRow;
  /** Whether a submission is by the author of another. They go with the report. */
  questions: Record<'submission_id' | 'assignment_id' | 'other_id', string> &
    Record<'percent' | 'is_held', number>;
  submission_vectors: Record<'submission_id' | 'model' | 'digest', string> &
    Record<'analyzer' | 'dimensions', number> & { data: Uint8Array | ArrayBuffer };
  jobs: JobRow;
  reports: Record<'assignment_id' | 'job_id' | 'created_at' | 'rest', string> & {
    revision: number;
    /** The sentence model that it was made with. */
    model: string | null;
    /** How many archived documents it searched by wording alone. */
    without_vectors: number;
  };
  report_documents: {
    assignment_id: string;
    submission_id: string;
    /** The submission's, and more where the report has to tell twins apart. */
    identity: string;
    rank: number | null;
    body: string;
  };
  report_pairs: { assignment_id: string; rank: number; a: string; b: string; body: string };
  maps: { job_id: string; assignment_id: string; body: string };
  /** On a document, `b` is `a`. On a pair, `a` is the lower id. */
  verdicts: Record<'assignment_id' | 'a' | 'b' | 'decision' | 'note' | 'decided_by' | 'at', string> & {
    from_case: 'all' | 'decision' | null;
  };
  /** Keyed like a verdict. `spans` is empty, or JSON for a passage. `reason` is null once it counts again. */
  set_aside: Record<'assignment_id' | 'a' | 'b' | 'spans' | 'note' | 'decided_by' | 'at', string> & {
    reason: string | null;
  };
  /** A verdict on a match with another assignment's essay that has been deleted. */
  kept_verdicts: Omit<Tables['verdicts'], 'a' | 'b' | 'from_case'> &
    Record<'id' | 'submission_id' | 'other_title', string>;
  audit_log: Record<'id' | 'department_id' | 'at' | 'action' | 'entry' | 'who', string> & {
    assignment_id: string | null;
  };
  audit_essays: Record<'entry_id' | 'submission_id', string>;
  /** What the audit log calls a deleted essay, for a while. */
  erased_names: Record<'submission_id' | 'department_id' | 'about' | 'erased_at', string>;
}

export type Sql = Kysely<Tables>;

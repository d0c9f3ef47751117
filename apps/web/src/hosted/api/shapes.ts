// The parts of the server's answers that the screens use. /openapi.json has them in full.

export interface Page<T> {
  total: number;
  items: T[];
}

export interface Person {
  id: string;
  name: string;
  email: string;
  role: 'teacher' | 'administrator';
  isOperator: boolean;
}

export interface Me extends Person {
  department: { name: string; retentionDays: number | null };
  uploadBytes: number;
}

export interface Invitation {
  person: Person;
  link: string;
}

export interface Job {
  id: string;
  state: 'queued' | 'running' | 'done' | 'failed' | 'cancelled';
  progress: { stage: string; done: number; total: number } | null;
  error: string | null;
}

export interface Assignment {
  id: string;
  title: string;
  kind: 'assignment' | 'past-work';
  owner: { id: string; name: string };
  settings: { compareWithArchive: boolean; addToArchive: boolean; map: boolean };
  submissions: number;
  createdAt: string;
}

export interface AssignmentInFull extends Assignment {
  report: { jobId: string; checkedAt: string; isCurrent: boolean } | null;
  job: Job | null;
}

export interface Submission {
  id: string;
  role: 'submission' | 'template' | 'source' | 'roster';
  name: string;
  author?: string;
  submittedAt?: string;
  receivedAt: string;
  skipped?: { message: string };
}

export interface Upload {
  id: string;
  state: 'waiting' | 'read' | 'failed';
  error: string | null;
  files: (Submission & { status: 'added' | 'replaced' | 'unchanged' | 'skipped' })[];
}

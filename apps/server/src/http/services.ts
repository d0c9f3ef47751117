import type { HttpBindings } from '@hono/node-server';
import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Context } from 'hono';
import type { Actor } from '../accounts/people.ts';
import type { ProviderSettings } from '../accounts/provider.ts';
import type { Sessions } from '../accounts/sessions.ts';
import type { Viewed } from '../audit/views.ts';
import type { Database } from '../database/database.ts';
import type { Log } from '../log.ts';
import type { Queue } from '../queue/jobs.ts';
import type { HeavyWork } from './heavy-work.ts';

export interface HttpSettings {
  /** The origin at which people reach the server. */
  publicUrl: string;
  /** Takes the client's address from the end of X-Forwarded-For. */
  trustProxy: boolean;
  uploadBytes: number;
  /** For each person or key, on each server. */
  requestsAMinute: number;
  metricsToken?: string;
  /** False leaves the sentence model out of comparisons. */
  meaning: boolean;
  hasPasswords: boolean;
  /** For single sign-on. */
  provider?: ProviderSettings;
  /** The only origins to which webhooks are sent. */
  webhookOrigins: string[];
  /** What their secrets are made from. It may be empty only if there are no origins. */
  webhookKey: string;
}

export interface Services {
  db: Database;
  queue: Queue;
  sessions: Sessions;
  heavy: HeavyWork;
  viewed: Viewed;
  log: Log;
  settings: HttpSettings;
  stopping: AbortSignal;
}

export interface Env {
  Bindings: HttpBindings;
  Variables: { actor: Actor; requestId: string };
}

export type App = OpenAPIHono<Env>;
export type Call = Context<Env>;

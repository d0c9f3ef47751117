import { coded } from '@dittograph/core/server-codes';
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { type Actor, people } from '../accounts/people.ts';
import { digestOf } from '../accounts/tokens.ts';
import { coTaughtBy } from '../assignments/assignments.ts';
import { now, type Sql } from '../database/tables.ts';
import { Problem } from '../problem.ts';
import { sessionHolder } from './cookies.ts';
import { requireScope } from './scopes.ts';
import type { Call, Env, HttpSettings, Services } from './services.ts';

type Guard = MiddlewareHandler<Env>;

export const bearerOf = (c: Call): string | undefined =>
  c.req.header('Authorization')?.replace(/^Bearer +/i, '');

async function keyHolder(db: Sql, token: string): Promise<Omit<Actor, 'coTaught'>> {
  const row = await people(db)
    .innerJoin('api_keys', 'user_id', 'members.id')
    .select(['api_keys.id as keyId', 'api_keys.name as keyName', 'scope', 'expires_at'])
    .where('digest', '=', digestOf(token))
    .executeTakeFirst();
  if (!row) throw new Problem(401, coded('unknown-key'));
  const { keyId, keyName, scope, expires_at, ...person } = row;
  if (expires_at !== null && expires_at <= now())
    throw new Problem(401, coded('expired-key', { time: expires_at }));
  return { ...person, key: { id: keyId, name: keyName, scope } };
}

export async function actorOf(c: Call, services: Services): Promise<Actor> {
  const [token, db] = [bearerOf(c), services.db.read];
  const holder: Omit<Actor, 'coTaught'> | undefined =
    token === undefined ? await sessionHolder(c, services) : await keyHolder(db, token);
  if (!holder) throw new Problem(401, coded('sign-in-or-key'));
  if (holder.key) requireScope(c, holder.key.scope);
  return { ...holder, coTaught: holder.role === 'administrator' ? [] : await coTaughtBy(db, holder.id) };
}

/** A browser has one cookie for all its tabs. So a page says whom it shows, and does not act for anyone else. */
function requireAccount(c: Call, actor: Actor): void {
  const shown = c.req.header('Dittograph-Account');
  if (shown !== undefined && shown !== actor.id) throw new Problem(412, coded('other-account'));
}

export function credentials(services: Services): Guard {
  const { requestsAMinute } = services.settings;
  const limiter = new RateLimiterMemory({ points: requestsAMinute, duration: 60 });
  return async (c, next) => {
    const actor = await actorOf(c, services);
    requireAccount(c, actor);
    c.set('actor', actor);
    await limiter.consume(actor.key?.id ?? actor.id).catch(({ msBeforeNext }: RateLimiterRes) => {
      throw new Problem(
        429,
        coded('too-many-requests', { most: requestsAMinute }),
        Math.ceil(msBeforeNext / 1000),
      );
    });
    await next();
  };
}

/** A key that leaks must not be able to make more ways in. */
export function signedIn({ var: { actor } }: Call): Actor {
  if (actor.key) throw new Problem(403, coded('not-for-keys'));
  return actor;
}

export function administrator(c: Call): Actor {
  if (c.var.actor.role !== 'administrator') throw new Problem(403, coded('administrators-only'));
  return signedIn(c);
}

export function operator(c: Call): Actor {
  if (!c.var.actor.is_operator) throw new Problem(403, coded('operator-only'));
  return signedIn(c);
}

/** SameSite cookies are not enough: a university's other hosts, students' pages among them, are the same site. */
export const sameOrigin =
  ({ publicUrl }: HttpSettings): Guard =>
  (c, next) => {
    const [site, origin] = [c.req.header('Sec-Fetch-Site'), c.req.header('Origin')];
    const isOwn = site
      ? site === 'same-origin'
      : origin === undefined || origin === publicUrl || origin === new URL(c.req.url).origin;
    if (!isOwn && !['GET', 'HEAD'].includes(c.req.method)) throw new Problem(403, coded('other-site'));
    return next();
  };

export const atMost = (maxSize: number): Guard =>
  bodyLimit({
    maxSize,
    onError() {
      throw new Problem(413, coded('large-body', { most: maxSize }));
    },
  });

export const securityHeaders = ({ publicUrl }: HttpSettings): Guard =>
  secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: ["'self'"],
      styleSrc: ["'self'", "'unsafe-inline'"],
      imgSrc: ["'self'", 'data:'],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
    strictTransportSecurity: publicUrl.startsWith('https:') && 'max-age=15552000',
    // With no-referrer, a browser would send "Origin: null" to this server too.
    referrerPolicy: 'same-origin',
    xFrameOptions: 'DENY',
  });

export function addressOf(c: Call, { trustProxy }: HttpSettings): string {
  const forwarded = trustProxy && c.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim();
  return forwarded || (c.env.incoming.socket.remoteAddress ?? '');
}

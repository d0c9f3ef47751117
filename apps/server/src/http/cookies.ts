import { getCookie, setCookie } from 'hono/cookie';
import type { Person } from '../accounts/people.ts';
import { SESSION_MS } from '../accounts/sessions.ts';
import { digestOf } from '../accounts/tokens.ts';
import type { Call, HttpSettings, Services } from './services.ts';

/** Over HTTPS, the __Host- prefix keeps the university's other hosts from planting a cookie of this name. */
export function cookieOf(c: Call, { publicUrl }: HttpSettings, name: string) {
  const prefix = publicUrl.startsWith('https:') ? 'host' : undefined;
  const set = (value: string, ms: number): void =>
    setCookie(c, `dittograph.${name}`, value, { prefix, httpOnly: true, sameSite: 'Lax', maxAge: ms / 1000 });
  return { value: getCookie(c, `dittograph.${name}`, prefix), set, clear: () => set('', 0) };
}

const SESSION = 'session_token';

/**
 * While a sign-out is not stored, the cookie holds this and the session's digest, which opens nothing. The browser's
 * next request then finishes the sign-out, even if the server that was asked has been restarted.
 */
const ENDING = 'ending-';

export const giveSession = (c: Call, settings: HttpSettings, token: string): void =>
  cookieOf(c, settings, SESSION).set(token, SESSION_MS);

export async function signOut(c: Call, { sessions, settings }: Services): Promise<void> {
  const { value, set, clear } = cookieOf(c, settings, SESSION);
  if (!value) return;
  const digest = new RegExp(`^${ENDING}([\\w-]{43})$`).exec(value)?.[1] ?? digestOf(value);
  if (await sessions.end(digest)) clear();
  else set(ENDING + digest, SESSION_MS);
}

export async function sessionHolder(c: Call, services: Services): Promise<Person | undefined> {
  const { value } = cookieOf(c, services.settings, SESSION);
  if (value?.startsWith(ENDING)) return void (await signOut(c, services));
  return value ? services.sessions.holderOf(value) : undefined;
}

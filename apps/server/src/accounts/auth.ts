import { betterAuth } from 'better-auth';
import type { Database } from '../database/database.ts';
import type { Log } from '../log.ts';

export const PASSWORD_LENGTH = { least: 12, most: 128 };

/** Passwords and sessions. Its own routes are not served, so there is no sign-up to close. */
export function createAuth(db: Database, secret: string, publicUrl: string, log: Log) {
  // The environment could turn telemetry on over the option below.
  delete process.env.BETTER_AUTH_TELEMETRY;
  return betterAuth({
    database: { db: db.read, type: db.isPostgres ? 'postgres' : 'sqlite' },
    secret,
    baseURL: publicUrl,
    telemetry: { enabled: false },
    emailAndPassword: {
      enabled: true,
      disableSignUp: true,
      minPasswordLength: PASSWORD_LENGTH.least,
      maxPasswordLength: PASSWORD_LENGTH.most,
    },
    session: { expiresIn: 7 * 86_400, disableSessionRefresh: true },
    advanced: {
      cookiePrefix: 'dittograph',
      useSecureCookies: publicUrl.startsWith('https:'),
      ipAddress: { disableIpTracking: true },
    },
    logger: { level: 'error', log: () => log.error('better-auth failed') },
  });
}

export type Auth = ReturnType<typeof createAuth>;

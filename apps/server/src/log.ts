import { type Logger, pino } from 'pino';

export type Log = Logger;

/** JSON lines on standard error. */
export const createLog = (): Log =>
  pino(
    { timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    pino.destination({ dest: 2, sync: true }),
  );

export interface Fault {
  type: string;
  code?: string;
  frames: string[];
}

/** An error without its message, in which a parser or a database may quote an essay. */
export function faultOf(error: unknown): Fault {
  if (!(error instanceof Error)) return { type: typeof error, frames: [] };
  const { stack = '', message, code } = error as NodeJS.ErrnoException;
  const frames = stack.replace(message, '').match(/(?<=^ {4}at ).*/gm) ?? [];
  return { type: error.constructor.name, code, frames };
}

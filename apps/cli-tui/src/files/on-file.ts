import { causeOf, InputError } from '@dittograph/runner';

type Verb = 'read' | 'write';

/** Turns the system's refusal into a message for the user. Any other error stays as it is. */
export const explained = (verb: Verb, path: string, error: unknown): unknown =>
  (error as NodeJS.ErrnoException).errno
    ? new InputError(`Cannot ${verb} ${path}: ${causeOf(error)}.`)
    : error;

export function onFile<T>(verb: Verb, path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw explained(verb, path, error);
  }
}

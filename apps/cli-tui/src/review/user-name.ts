import { userInfo } from 'node:os';

/** The operating system's name for whoever runs the review. A container's user may have none. */
export function userName(): string | undefined {
  try {
    return userInfo().username;
  } catch {
    return undefined;
  }
}

import type { Timers } from '@dittograph/core/review';

export const TIMERS: Timers = { now: () => performance.now(), later: (work) => setTimeout(work) };

export { Review, type ReviewProps } from './review.tsx';
export type { Reviewer, VerdictStore } from './state/use-verdicts.ts';

export { Review, type ReviewProps } from './review.tsx';
export type { VerdictStore } from './state/use-verdicts.ts';

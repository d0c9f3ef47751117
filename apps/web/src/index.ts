export { Review, type ReviewProps } from './review.tsx';
export type { Reviewer } from './state/use-verdicts.ts';
export { VerdictRefused, type VerdictStore } from './state/verdict-keeper.ts';

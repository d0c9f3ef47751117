import type { Findings, Verdicts } from '@dittograph/core/review';
import { createContext, use } from 'react';
import type { Paths } from '../links/paths.ts';
import type { Route } from './use-route.ts';
import type { Reviewer, VerdictState } from './use-verdicts.ts';

export interface ReviewState extends Route, VerdictState {
  findings: Findings;
  /** While names are hidden, `verdicts` has masked notes. An edit starts from these. */
  writtenVerdicts: Verdicts;
  paths: Paths;
  reviewer: Reviewer;
  isHosted: boolean;
}

export const ReviewContext = createContext<ReviewState | undefined>(undefined);

export const useReview = (): ReviewState => use(ReviewContext) as ReviewState;

import { type Corpus, createMatcher } from '@dittograph/core';
import { workerData } from 'piscina';

export default createMatcher(workerData as Corpus);

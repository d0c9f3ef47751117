import { type Corpus, wordingMatcherFor } from '@dittograph/core';
import { workerData } from 'piscina';

export default wordingMatcherFor(workerData as Corpus);

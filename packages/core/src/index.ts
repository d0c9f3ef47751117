export type { Document, Flag, Mark, Skipped, SkipReason, Span } from './document/document.ts';
export { InputError } from './document/input-error.ts';

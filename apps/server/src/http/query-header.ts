import type { IncomingMessage } from 'node:http';

export const QUERY_HEADER = 'Dittograph-Query';

/** Proxies log URLs, and a query may hold a student's name. So any request may send its query as a header. */
export function takeQueryFromHeader(request: IncomingMessage): void {
  const header = request.headers[QUERY_HEADER.toLowerCase()];
  if (typeof header !== 'string') return;
  // Node reads a header as Latin-1, and a name that is not percent-encoded comes as UTF-8.
  const query = new URLSearchParams(Buffer.from(header, 'latin1').toString());
  request.url += `${request.url?.includes('?') ? '&' : '?'}${query}`;
}

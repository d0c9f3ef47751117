import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A course system on loopback, which keeps what it is sent. */
export async function receiver(answer = (_message, response) => response.end(), atEnd = onTestFinished) {
  const messages = [];
  const server = createServer(async (request, response) => {
    messages.push({ path: request.url, headers: request.headers, body: await text(request) });
    answer(messages.at(-1), response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  atEnd(() => void server.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, messages };
}

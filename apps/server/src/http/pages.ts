import { fileURLToPath } from 'node:url';
import { serveStatic } from '@hono/node-server/serve-static';
import { API_DOCS, WEB_APP } from '../built-files.ts';
import type { App } from './services.ts';

/** The web app draws these itself. */
const SCREENS = [
  '/',
  '/welcome',
  '/assignments/*',
  '/essays/*',
  '/archive',
  '/signed-in',
  '/keys',
  '/webhooks',
  '/departments',
  '/people',
  '/department',
  '/account',
];

export function addPages(app: App): void {
  const [docs, web] = [API_DOCS, WEB_APP].map((folder) => fileURLToPath(folder));
  app.get(
    '/docs/*',
    serveStatic({ root: docs, rewriteRequestPath: (path) => path.slice('/docs'.length) || '/' }),
  );
  app.get('/assets/*', serveStatic({ root: web }));
  app.on('GET', SCREENS, serveStatic({ root: web, path: 'hosted.html' }));
}

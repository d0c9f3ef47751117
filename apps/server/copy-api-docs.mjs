// Swagger UI is copied when building, so that installing Dittograph does not run its install-time telemetry.
import { cpSync } from 'node:fs';
import { createRequire } from 'node:module';

const { resolve } = createRequire(import.meta.url);
cpSync('api-docs', 'dist/api-docs', { recursive: true });
for (const name of ['swagger-ui-bundle.js', 'swagger-ui.css', 'LICENSE', 'NOTICE'])
  cpSync(resolve(`swagger-ui-dist/${name}`), `dist/api-docs/${name}`);

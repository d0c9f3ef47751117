import { createRoute, z } from '@hono/zod-openapi';
import type { App, Services } from '../http/services.ts';
import { LIMITS } from '../limits.ts';
import { typedText } from '../uploads/typed-text.ts';
import { WholeReport } from './reports.ts';
import { answersAs, json } from './shapes.ts';

const Text = z.string().max(LIMITS.comparedCharacters);
const Meaning = z
  .boolean()
  .optional()
  .describe(
    `Use the sentence model, if the server has it. Default: for up to ${LIMITS.charactersByMeaning} characters in all`,
  );

export function addCompare(app: App, { heavy, settings }: Services): void {
  app.openapi(
    createRoute({
      method: 'post',
      path: '/v1/compare',
      tags: ['Compare'],
      summary: 'Compare two texts in depth. Nothing is stored',
      request: {
        body: json(z.strictObject({ a: Text, b: Text, meaning: Meaning }), {
          a: 'Rivers shape the towns on their banks.',
          b: 'Rivers shape the towns along them.',
        }),
      },
      responses: answersAs('A report with one pair', { 'application/json': WholeReport }),
    }),
    async (c) => {
      const { a, b, meaning = a.length + b.length <= LIMITS.charactersByMeaning } = c.req.valid('json');
      const report = await heavy.run(() => ({
        compare: [typedText('a', a), typedText('b', b)],
        meaning: meaning && settings.meaning,
      }));
      return c.body(report, 200, { 'Content-Type': 'application/json' });
    },
  );
}

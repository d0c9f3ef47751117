// What the routes' definitions are made of.

import { coded } from '@dittograph/core/server-codes';
import { z } from '@hono/zod-openapi';
import type { ZodMiniType } from 'zod/mini';
import { LIMITS } from '../limits.ts';
import { packed } from '../packed.ts';

export const Id = z.string().regex(/^[\w-]{1,64}$/, packed(coded('give-id')));
export const ById = z.object({ id: Id });
export const Time = z.iso.datetime();

/** One line of text that either database can hold. */
export const line = (most: number) =>
  z
    .string()
    .trim()
    .min(1)
    .max(most)
    .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), packed(coded('no-control-characters')));

export const Email = z.email().max(254).toLowerCase();

export const Paged = z.object({
  offset: z.coerce
    .number()
    .int()
    .min(0)
    .max(2 ** 31)
    .default(0),
  limit: z.coerce.number().int().min(1).max(LIMITS.pageSize).default(50),
});

export const page = <T extends z.ZodType>(item: T) => z.object({ total: z.int(), items: z.array(item) });

/** Describes an answer by one of core's schemas, which the OpenAPI generator cannot read by itself. */
export const described = (schema: ZodMiniType) => {
  const { $schema: _, ...description } = z.toJSONSchema(schema);
  return z.any().openapi(description as object);
};

export const Code = z
  .object({ code: z.string(), values: z.record(z.string(), z.unknown()).optional() })
  .describe('The sentence beside it as a code with values, which the hosted app says in other languages')
  .openapi('Coded');

const ProblemDetails = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string(),
    coded: Code,
    errors: z
      .array(z.object({ field: z.string(), detail: z.string(), coded: Code }))
      .optional()
      .describe('What is wrong with each field'),
  })
  .openapi('Problem');

const problem = {
  description: 'Why it was refused',
  content: { 'application/problem+json': { schema: ProblemDetails } },
};

/** The API's page offers `example` to be sent as it is. What it would make up from the schema is often refused. */
export const json = <T extends z.ZodType>(schema: T, example: z.input<T>) => ({
  required: true,
  content: { 'application/json': { schema, example } },
});

/** Marks a route that takes no key. */
export const bySignIn = { security: [{ cookie: [] }] };

export const answers = <Status extends number, T extends z.ZodType>(
  status: Status,
  description: string,
  schema: T,
) =>
  ({ [status]: { description, content: { 'application/json': { schema } } }, default: problem }) as Record<
    Status,
    { description: string; content: { 'application/json': { schema: T } } }
  >;

export const answersNothing = (description: string) => ({ 204: { description }, default: problem });

/** For an answer that is sent as bytes. */
export const answersAs = (
  description: string,
  types: Record<string, z.ZodType | undefined>,
): Record<200, { description: string }> => {
  const content = Object.entries(types).map(([type, schema = z.string()]) => [type, { schema }]);
  const responses = { 200: { description, content: Object.fromEntries(content) }, default: problem };
  return responses;
};

export const Version = z
  .string()
  .max(64)
  .describe('Send it back with a change, which is refused with 409 if another came first');

/** A time with its zone, or a day. */
export const Dated = z.union(
  [z.iso.datetime({ offset: true }), z.iso.date()],
  packed(coded('give-day-or-time')),
);

import { writer } from '../../packages/core/test/prose.ts';

const WORDS = 500;

const { prose, edit } = writer(1);

export { edit };

/** One in four has an edited half of the one before. */
export function essays(count: number): string[] {
  const texts: string[] = [];
  for (let i = 0; i < count; i++)
    texts.push(
      i % 4 === 3 ? `${edit(texts[i - 1].slice(0, 3 * WORDS), 10)}. ${prose(WORDS / 2)}` : prose(WORDS),
    );
  return texts;
}

// Reads a screen in every language.
import { join } from 'node:path';
import { expect } from 'vitest';
import { faultsOfAccess } from './screens.ts';

/** Names of products, formats and keys, which every language writes in Latin letters. */
const KEPT = `Dittograph English Tiếng Việt API CSV JSON HTML PDF DOCX Word OpenDocument zip Moodle Canvas Blackboard
  Brightspace Classroom Teams TF IDF LZ SHA UTC Enter Esc Tab Shift Ctrl Alt`;
const NOT_PROSE =
  /\{\w+\}|https?:\S+|[\w.-]+@[\w.]+|--[\w-]+|\b[\da-f]{8,}\b|\w+\.(?:txt|csv|zip|pdf|html|json)\b/g;

const latinWordsIn = (text) =>
  text.replace(NOT_PROSE, ' ').match(/[\p{Script=Latin}\p{Script=Inherited}]+/gu) ?? [];
const hasWord = (word) => /\p{Script=Latin}{2}/u.test(word);

/** All that a page shows or tells a screen reader, piece by piece. */
const textsOf = (page) =>
  page.evaluate(() => {
    const texts = [document.title];
    for (const element of document.querySelectorAll('body :not(script, style, code)')) {
      for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'])
        texts.push(element.getAttribute(name) ?? '');
      for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) texts.push(node.data);
    }
    return texts.map((text) => text.replace(/[\u2066-\u2069]/g, '').trim());
  });

/** Works behind a dialog too, where the switch cannot be clicked. */
export async function speak(page, locale) {
  await page.locator('select.language').selectOption(locale, { force: true });
  await page.locator(`html[lang=${locale}]`).waitFor();
  await page.locator('[aria-busy=true]').waitFor({ state: 'detached' });
}

/** The words in Latin letters that are neither the user's own, given as `data`, nor kept in every language. */
export function strayWordsIn(text, data) {
  const known = new Set(latinWordsIn(`${KEPT} ${data}`));
  return [...new Set(latinWordsIn(text))].filter((word) => hasWord(word) && !known.has(word));
}

/**
 * No English may be left in Arabic or Vietnamese, and each must fit a wide and a narrow window. It ends in English.
 * `key` opens a dialog in each. With DITTOGRAPH_SCREENSHOTS, it also leaves pictures in that folder.
 */
export async function lookInEveryLanguage(page, name, data, key?) {
  const folder = process.env.DITTOGRAPH_SCREENSHOTS;
  const texts = {};
  for (const locale of ['ar', 'vi', 'en']) {
    await speak(page, locale);
    if (key) {
      await page.locator('main').press(key);
      await page.getByRole('dialog').waitFor();
    }
    texts[locale] = await textsOf(page);
    for (const width of [360, 1200]) {
      await page.setViewportSize({ width, height: 800 });
      const picture = `${name.replace(/\W+/g, '-')}.${locale}.${width}.png`;
      if (folder) await page.screenshot({ path: join(folder, picture) });
      const overflow = await page.evaluate(() =>
        [document.documentElement, ...document.querySelectorAll('dialog[open]')].map(
          ({ scrollWidth, clientWidth }) => scrollWidth - clientWidth,
        ),
      );
      expect.soft(Math.max(...overflow), `${name} in ${locale} at ${width}`).toBe(0);
    }
    if (locale === 'ar') expect.soft(await faultsOfAccess(page), name).toEqual([]);
    if (key) await page.keyboard.press('Escape');
  }
  const isStray = (text) => strayWordsIn(text, data).length > 0;
  expect.soft(texts.ar.filter(isStray), `${name} in Arabic`).toEqual([]);
  // Vietnamese has Latin letters too, and borrows these words.
  const isEnglish = (text) =>
    texts.en.includes(text) && isStray(text.replace(/\b(email|webhook|MB)\b/gi, ''));
  expect.soft(texts.vi.filter(isEnglish), `${name} in Vietnamese`).toEqual([]);
}

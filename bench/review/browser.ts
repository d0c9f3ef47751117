import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { jsonInHtml, parseReportText, References } from '@dittograph/core/review';
import { launch } from '../../apps/web/test/chromium.ts';
import type { FrontEnd } from './front-end.ts';

const PAINTED =
  'new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))))';

/**
 * A "key" that begins with # follows that link, in which a number stands for the document with that id. One that
 * begins with @ clicks the control of that label.
 */
export async function inBrowser(path: string): Promise<FrontEnd> {
  const references = new References(await parseReportText(jsonInHtml(readFileSync(path, 'utf8'))));
  const linkOf = (key: string): string => key.replace(/\d+/g, (id) => references.of(Number(id)));
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(pathToFileURL(path).href, { waitUntil: 'commit' });
  const firstScreen = await page.evaluate<number>(`(async () => {
    while (!document.querySelector('h1')) await new Promise(requestAnimationFrame);
    return ${PAINTED};
  })()`);
  // To the second frame, since scrolling draws its new rows only after the first.
  await page.evaluate(`for (const type of ['keydown', 'click', 'hashchange'])
    addEventListener(type, ({ timeStamp }) => window.onTimed(${PAINTED}.then(() => ${PAINTED}).then((now) => now - timeStamp)), true)`);
  return {
    firstScreen,
    async press(key) {
      await page.evaluate('void (window.took = new Promise((resolve) => (window.onTimed = resolve)))');
      if (key.startsWith('#')) await page.evaluate(`location.hash = ${JSON.stringify(linkOf(key))}`);
      else if (key.startsWith('@')) await page.getByLabel(key.slice(1), { exact: true }).click();
      else await page.keyboard.press(key);
      return page.evaluate<number>('window.took');
    },
    close: () => browser.close(),
  };
}

import { onTestFinished } from 'vitest';
import { launch } from './chromium.ts';

/** Starts a browser for one test. The function that it gives opens a link as a new person, or with a client's cookie. */
export async function visitors(options = {}) {
  const browser = await launch();
  onTestFinished(() => browser.close(), 120_000);
  return async (link: string, client?) => {
    const context = await browser.newContext({
      locale: 'en-GB',
      viewport: { width: 1200, height: 700 },
      ...options,
    });
    context.setDefaultTimeout(60_000);
    if (client) {
      const [name, value] = client.headers.Cookie.split('=');
      await context.addCookies([{ name, value, url: client.url }]);
    }
    const page = await context.newPage();
    await page.goto(link);
    return page;
  };
}

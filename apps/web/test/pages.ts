import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { EXAMPLE, folderWith } from '../../../packages/runner/test/folder.ts';
import { isMissing } from '../../cli-tui/test/programs.ts';
import { run } from '../../cli-tui/test/run.ts';
import { CHROMIUM, launch } from './chromium.ts';

export const hasNoBrowser = isMissing('chromium', CHROMIUM);

/** Writes a report with the built command. */
export function reportOf(args = [EXAMPLE], cwd = folderWith()) {
  const { stdout, status } = run(['check', ...args, '--json', '-o', 'report.html'], { cwd });
  expect(status).toBe(0);
  const report = JSON.parse(stdout);
  const id = (name) => report.documents.findIndex((document) => document.name.endsWith(name));
  return { path: join(cwd, 'report.html'), cwd, report, id };
}

/** Gives a function that opens a file. The test then fails on any error in the page, and on any request. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launch();
  }, 120_000);
  afterAll(() => browser.close(), 120_000);
  return async (path, link = '', options = {}) => {
    const context = await browser.newContext({ offline: true, ...options });
    context.setDefaultTimeout(60_000);
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().message));
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('request', (request) => request.isNavigationRequest() || faults.push(request.url()));
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    }, 120_000);
    const page = await context.newPage();
    await page.goto(`${pathToFileURL(path)}#/${link}`);
    await page.locator('h1').waitFor();
    return page;
  };
}

/** Waits for as long as a loaded machine may need. */
export const eventually = (read) => expect.poll(read, { timeout: 60_000 });

export const textOf = (page, selector = 'main') =>
  eventually(() => page.locator(selector).first().innerText());

/** Follows a link, and waits until its view is drawn. */
export const go = (page, link) =>
  page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        const isDrawn = () => requestAnimationFrame(() => setTimeout(resolve));
        if (location.hash === hash) resolve();
        addEventListener('hashchange', isDrawn, { once: true });
        location.hash = hash;
      }),
    `#/${link}`,
  );

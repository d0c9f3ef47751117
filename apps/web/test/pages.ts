import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { References } from '@dittograph/core/review';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { EXAMPLE, folderWith } from '../../../packages/runner/test/folder.ts';
import { isMissing } from '../../cli-tui/test/programs.ts';
import { run } from '../../cli-tui/test/run.ts';
import { CHROMIUM, launch } from './chromium.ts';

export const hasNoBrowser = isMissing('chromium', CHROMIUM);

export const essay = (name) => readFileSync(join(EXAMPLE, name));

/** The example's files, by their names under this folder. */
export const classIn = (folder) =>
  Object.fromEntries(readdirSync(EXAMPLE).map((name) => [`${folder}/${name}`, essay(name)]));

/** Writes a report with the built command. `id` and `reference` find a document by the end of its name. */
export function reportOf(args = [EXAMPLE], cwd = folderWith(), file = 'report.html') {
  const { stdout, status } = run(['check', ...args, '--json', '-o', file], { cwd });
  expect(status).toBe(0);
  return linksInto(JSON.parse(stdout), cwd, file);
}

export function linksInto(report, cwd, file = 'report.html') {
  const id = (name) => report.documents.findIndex((document) => document.name.endsWith(name));
  const references = new References(report);
  const reference = (name) => references.of(id(name));
  const link = (...names) => [names.length === 1 ? 'document' : 'pair', ...names.map(reference)].join('/');
  return { path: join(cwd, file), cwd, report, id, reference, link };
}

/** Gives a function that opens a file. The test then fails on any error in the page, and on any request. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launch();
  }, 120_000);
  afterAll(() => browser.close(), 120_000);
  return async (path, link = '', options = {}) => {
    const context = await browser.newContext({ offline: true, locale: 'en-GB', ...options });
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
    return visit(page, path, link);
  };
}

/** Loads a file afresh in a tab, which keeps its storage. */
export async function visit(page, path, link = '') {
  await page.goto('about:blank');
  await page.goto(`${pathToFileURL(path)}#/${link}`);
  await page.locator('h1').waitFor();
  return page;
}

/** What follows `#/` in the tab's address. */
export const linkIn = (page) => page.evaluate(() => location.hash.slice(2));

export const printed = async (page) =>
  execFileSync('pdftotext', ['-layout', '-', '-'], { input: await page.pdf(), encoding: 'utf8' });

/** Presses a button, and reads the file that the browser then saves. */
export async function saved(page, button) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: button, exact: true }).click();
  return readFileSync(await (await download).path(), 'utf8');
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

// What a person does on the hosted app's screens.
import { join } from 'node:path';
import axe from 'axe-core';
import { expect } from 'vitest';

export async function faultsOfAccess(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** Checks a screen. With DITTOGRAPH_SCREENSHOTS, it also leaves a picture in that folder. */
export async function look(page, name) {
  const folder = process.env.DITTOGRAPH_SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
  expect.soft(await faultsOfAccess(page), name).toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), name)
    .toBeLessThanOrEqual(0);
}

export async function submit(page, fields, button) {
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(value);
  await page.getByRole('button', { name: button, exact: true }).click();
}

export const follow = (page, name) => page.getByRole('link', { name }).first().click();

export async function confirm(page, name, action, screen?) {
  await page.getByRole('button', { name }).click();
  if (screen) await look(page, screen);
  await page.getByRole('dialog').getByRole('button', { name: action, exact: true }).click();
}

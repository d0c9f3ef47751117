import { expect, test } from 'vitest';
import { onEachDatabase } from '../../../packages/archive/test/databases.ts';
import { moodle, send } from '../../server/test/classes.ts';
import { PASSWORD } from '../../server/test/client.ts';
import { envFor, sharedServer, started } from '../../server/test/hosts.ts';
import { essay, hasNoBrowser, saved, textOf } from './pages.ts';
import { confirm, follow, look, submit } from './screens.ts';
import { visitors } from './visitors.ts';

const [MILL, SALMON, FERRY, TAP] = ['mill-dam', 'salmon', 'ferry', 'tap'].map((name) =>
  String(essay(`en-${name}.txt`)),
);
const screenOf = (client, path) => client.url + path.replace('/v1', '');

onEachDatabase((database) => {
  const host = sharedServer(database);
  const browserTest = (name, run) => test.skipIf(hasNoBrowser)(name, { timeout: 600_000 }, run);
  async function newClass() {
    const teacher = await host.operator.addDepartment();
    const path = await teacher.assignment();
    const files = {
      [moodle('Mai Trần', 1)]: MILL,
      [moodle('Omar Haddad', 2)]: SALMON,
      [moodle('Sam Reed', 3)]: FERRY,
    };
    await send(teacher, path, { name: 'class.zip' }, files);
    return { teacher, path, open: await visitors() };
  }

  browserTest(
    'two tabs on two servers see one set of verdicts and settings, and neither wipes the other',
    async () => {
      const { teacher, path, open } = await newClass();
      const elsewhere = teacher.at((await started(['serve', '--jobs', 'none'], envFor(host.tables))).url);
      const [one, two] = [
        await open(`${screenOf(teacher, path)}/review`, teacher),
        await open(`${screenOf(elsewhere, path)}/review`, elsewhere),
      ];
      for (const tab of [one, two]) await tab.locator('a[href^="#/pair/"]').first().click();
      await one.getByLabel('Confirmed').check();
      await one.getByLabel('Note').pressSequentially('Asked both');
      await expect.poll(() => two.getByLabel('Note').inputValue(), { timeout: 60_000 }).toBe('Asked both');

      // The second tab hears nothing more, and writes from what it last saw.
      await two.route('**/verdicts', (route) =>
        route.request().method() === 'GET' ? route.abort() : route.continue(),
      );
      await textOf(two, 'body').toContain('could not be read');
      await one.getByLabel('Note').fill('Asked both on Monday');
      const notes = async () =>
        (await teacher.get(`${path}/verdicts`)).items
          .map(({ decision, note }) => `${decision} ${note}`)
          .sort();
      await expect.poll(notes, { timeout: 60_000 }).toEqual(['confirmed Asked both on Monday']);
      await two.getByLabel('Dismissed').click();
      await textOf(two, 'body').toMatch(
        /was not saved. This verdict was changed meanwhile.*Yours was: Dismissed Asked both/,
      );
      await two.unroute('**/verdicts');
      await look(two, '30-refused-verdict');
      await follow(two, 'Mai Trần');
      await textOf(two, 'h1').toBe('Mai Trần: essay.txt');
      await two.getByLabel('Note').fill('Wrote it first');
      await expect
        .poll(notes, { timeout: 60_000 })
        .toEqual(['confirmed Asked both on Monday', 'undecided Wrote it first']);
      await submit(two, {}, 'Drop mine');

      await submit(one, {}, 'Export');
      expect(await saved(one, 'Documents as CSV')).toContain('Wrote it first');
      expect(await saved(one, 'Save as a page')).toMatch(/^<!doctype html>.*Asked both on Monday/is);
      await one.keyboard.press('Escape');
      await one.getByLabel('Hide names').check();
      await submit(one, {}, 'Export');
      for (const copy of ['Save as a page', 'Save as JSON']) {
        const text = await saved(one, copy);
        expect(text).toContain('Asked both on Monday');
        expect(text).not.toMatch(/Mai Trần|Haddad|Sam Reed/);
      }

      await one.keyboard.press('Escape');
      await submit(one, {}, 'Set aside');
      await one.getByLabel('What').selectOption({ index: 0 });
      await one.getByLabel('Reason').selectOption('teamwork');
      await submit(one, {}, 'Take it out of the scores');
      await textOf(two, '.aside-list').toContain('Allowed to work together');
      await textOf(two, '.figure').toBe('0% matched');

      for (const [tab, client] of [
        [one, teacher],
        [two, elsewhere],
      ])
        await tab.goto(screenOf(client, path));
      await two.getByLabel('Title').fill('Rivers, autumn');
      await one.getByLabel('Draw a map').uncheck();
      await submit(one, {}, 'Save');
      await textOf(one).toContain('Saved.');
      await submit(two, {}, 'Save');
      await textOf(two).toContain('Nothing was saved');
      await submit(two, {}, 'Show them');
      expect(await two.getByLabel('Draw a map').isChecked()).toBe(false);
      await submit(two, { Title: 'Rivers, autumn' }, 'Save');
      await textOf(one, 'h1').toBe('Rivers, autumn');
      expect((await teacher.get(path)).settings.map).toBe(false);
    },
  );

  browserTest('an old tab does nothing to the account that has signed in since', async () => {
    const { teacher: physics, path, open } = await newClass();
    const history = await host.operator.addDepartment();
    const old = await open(`${history.url}/department`, history);
    await old.getByLabel('Days to keep submissions').fill('1');
    await old.getByRole('button', { name: 'Set a retention period' }).click();
    await textOf(old).toContain('No file is deleted now');
    await old
      .context()
      .request.post(`${history.url}/auth/sign-in`, { data: { email: physics.email, password: PASSWORD } });
    await old.getByRole('dialog').getByRole('button', { name: 'Set', exact: true }).click();
    await textOf(old, 'body').toMatch(/someone else has signed in[\s\S]*Nothing was done/);
    await look(old, '31-other-account');
    expect((await physics.get('/v1/me')).department.retentionDays).toBeNull();
    expect((await physics.get(path)).submissions).toBe(3);
  });

  browserTest(
    'a teacher says whose a file is, sees a verdict beside the new version, and undoes the upload',
    async () => {
      const { teacher, path, open } = await newClass();
      const [{ a, b }] = (await teacher.get(`${path}/report/pairs`)).items;
      await teacher.call('PUT', `${path}/verdicts`, {
        a: a.submissionId,
        b: b.submissionId,
        decision: 'confirmed',
        note: 'Omar admitted it',
      });
      const page = await open(screenOf(teacher, path), teacher);
      const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
      await page
        .locator('input[type=file]')
        .setInputFiles([file('essay.txt', TAP), file('final.txt', `${FERRY} The end.`)]);
      await textOf(page).toMatch(/unclear whose this file is[\s\S]*final.txt.*matches Sam Reed/);
      await look(page, '32-question');
      await submit(page, {}, 'The same student');
      await submit(page, {}, 'Whose is essay.txt?');
      await page.getByLabel("Student's name").fill('omar');
      await page.getByLabel('Omar Haddad (essay.txt)').check();
      await look(page, '33-whose');
      await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
      await textOf(page).toMatch(/3 students · 3 submissions[\s\S]*The report is ready/);
      await page.getByLabel('Find a student').fill('mai tran');
      await textOf(page, '[aria-label=Students]').not.toContain('Omar');
      await page.getByLabel('Find a student').fill('');
      await textOf(page, '[aria-label=Students]').toMatch(/Omar Haddad[\s\S]*Replaced Confirmed/);
      await look(page, '34-students');

      await follow(page, 'Open the review');
      await textOf(page).toContain('Confirmed earlier');
      await look(page, '35-overview');
      await page.getByRole('link', { name: 'Omar Haddad: essay.txt', exact: true }).click();
      await textOf(page, '.versions').toMatch(
        /Confirmed on version 1's match with Mai Trần.*Omar admitted it/,
      );
      await look(page, '36-new-version');
      await follow(page, "version 1's match");
      expect(await page.getByLabel('Note').inputValue()).toBe('Omar admitted it');

      await page.goto(`${teacher.url}/archive`);
      await page.getByLabel('Find an essay').fill(`Essay ${a.submissionId.slice(0, 8)}: ask Dana`);
      await page
        .getByRole('region', { name: 'Table of essays' })
        .getByRole('link', { name: a.author })
        .click();
      await textOf(page).toContain('Omar admitted it');
      await look(page, '37-essay');
      await follow(page, 'Rivers');
      await page.getByRole('button', { name: 'Delete Omar Haddad' }).click();
      await textOf(page, 'dialog[open]').toContain(
        'deletes 1 file (2 versions) of 1 student, and 1 verdict (1 confirmed)',
      );
      await look(page, '38-delete');
      await page.keyboard.press('Escape');
      await confirm(page, 'Undo essay.txt', 'Undo');
      await textOf(page, '[aria-label=Students]').toMatch(/Omar Haddad\s+essay.txt Confirmed/);

      await follow(page, 'Department');
      await page.getByLabel('Student or essay').fill('omar');
      await textOf(page, '.listing').not.toContain('created');
      await textOf(page, '.listing').toMatch(
        /deleted upload[\s\S]*said whose it is[\s\S]*confirmed[\s\S]*Omar Haddad/,
      );
      await look(page, '39-audit');
      expect(await saved(page, 'Export as CSV')).not.toContain('Sam Reed');
    },
  );
});

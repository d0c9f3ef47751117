import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { fixture, zipOf } from '../../../packages/ingest/src/testing/files.ts';
import { EXAMPLE, folderWith } from '../../../packages/runner/test/folder.ts';
import { isMissing } from '../../cli-tui/test/programs.ts';
import { PASSWORD } from '../../server/test/client.ts';
import { started } from '../../server/test/hosts.ts';
import { launch } from './chromium.ts';
import { essay, hasNoBrowser, printed, textOf } from './pages.ts';
import { confirm, follow, look, submit } from './screens.ts';

const MOODLE = {
  'Mai Trần_101_assignsubmission_file/mill.txt': essay('en-mill-dam.txt'),
  'Omar Haddad_102_assignsubmission_file/salmon.txt': essay('en-salmon.txt'),
  'ليلى حسن_103_assignsubmission_file/الوادي.txt': essay('ar-wadi.txt'),
  '<img src=x onerror=alert(1)>_104_assignsubmission_file/ferry.txt': essay('en-ferry.txt'),
  'Sam Reed_105_assignsubmission_file/scan.pdf': fixture('unreadable/scan.pdf'),
};

test.skipIf(hasNoBrowser || isMissing('pdftotext'))(
  'a new department goes from its first administrator to a deleted submission',
  { timeout: 600_000 },
  async () => {
    const { url, setupToken } = await started(['serve', '--data', folderWith(), '--max-upload', '1']);
    const browser = await launch();
    onTestFinished(() => browser.close(), 120_000);
    const faults = [];
    async function open(link) {
      const context = await browser.newContext({ locale: 'en-GB', viewport: { width: 1200, height: 700 } });
      context.setDefaultTimeout(60_000);
      context.on('weberror', (error) => faults.push(error.error().message));
      context.on(
        'console',
        (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
      );
      context.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
      const page = await context.newPage();
      await page.goto(link);
      return page;
    }

    const admin = await open(`${url}/welcome#${setupToken}`);
    await textOf(admin).toContain('Set up this server');
    await look(admin, '01-setup');
    await submit(
      admin,
      { Department: 'History', 'Your name': 'Ada Okafor', Email: 'ada@example.edu', Password: PASSWORD },
      'Create the administrator',
    );
    await follow(admin, 'People');
    await submit(admin, { Name: 'Tam Nguyễn', Email: 'tam@example.edu' }, 'Invite');
    const link = await admin.getByLabel('Their link').inputValue();
    await textOf(admin).toContain('Invited');
    await look(admin, '02-people');

    const teacher = await open(link);
    await textOf(teacher).toContain('Choose a password');
    await look(teacher, '03-invitation');
    await submit(teacher, { 'Choose a password': PASSWORD }, 'Save and sign in');
    await teacher.getByText('No assignments yet').waitFor();
    await look(teacher, '04-no-assignments');
    await submit(teacher, { 'New assignment': 'Rivers and towns' }, 'Create');
    await textOf(teacher).toContain('No files yet');
    await look(teacher, '05-no-files');

    // The first try at sending it is lost on the way.
    await teacher.route('**/files', (route) => route.abort(), { times: 1 });
    const dataTransfer = await teacher.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], 'HIST101-Rivers.zip'));
        transfer.items.add(new File([new Uint8Array(2 ** 21)], 'lecture.mp4'));
        return transfer;
      },
      [...(await zipOf(MOODLE))],
    );
    await teacher.getByText('Drop a zip').dispatchEvent('drop', { dataTransfer });
    await textOf(teacher).toMatch(/cannot be reached[\s\S]*over 1 MB/);
    await look(teacher, '06-upload-failed');
    await teacher.getByRole('button', { name: 'Try again' }).click();
    await teacher.getByRole('region', { name: 'Check' }).waitFor();
    await look(teacher, '07-checking');
    await teacher.getByText('4 added, 1 not checked').first().click();
    await textOf(teacher).toContain('The report is ready');
    await textOf(teacher, '[aria-label=Students]').toMatch(/<img src=x[\s\S]*Sam Reed[\s\S]*Not checked/);
    await look(teacher, '08-checked');

    await follow(teacher, 'Open the review');
    await teacher.locator('a[href^="#/pair/"]').first().waitFor();
    await look(teacher, '09-review');
    await teacher.locator('a[href^="#/pair/"]').first().click();
    await teacher.getByLabel('Confirmed').check();
    const saved = teacher.waitForResponse(
      (response) => response.request().postData()?.includes('Asked both') ?? false,
    );
    await teacher.getByLabel('Note').fill('Asked both on Monday');
    await saved;
    await textOf(teacher, '.signature').toBe('by tam@example.edu');
    expect(await teacher.getByLabel('Your name').count()).toBe(0);
    await teacher.reload();
    expect(await teacher.getByLabel('Note').inputValue()).toBe('Asked both on Monday');
    await textOf(teacher, '.signature').toBe('by tam@example.edu');
    await look(teacher, '10-pair');
    const printRecorded = teacher.waitForResponse('**/exports');
    const evidence = await printed(teacher);
    for (const words of ['Mai Trần', 'Omar Haddad', 'Confirmed by tam@example.edu', 'Asked both on Monday'])
      expect(evidence).toContain(words);
    expect(evidence).not.toContain('Sam Reed');
    const { documents } = await teacher.evaluate(() =>
      fetch(`/v1${location.pathname.replace(/review$/, 'report')}`).then((response) => response.json()),
    );
    const submissions = documents
      .filter(({ name }) => /mill|salmon/.test(name))
      .map(({ submissionId }) => submissionId);
    const { what } = (await printRecorded).request().postDataJSON();
    expect(what.split(' ').sort()).toEqual(['print', 'of', 'pair', ...submissions].sort());
    const pairLink = teacher.url();
    const saveRecorded = teacher.waitForResponse('**/exports');
    await submit(teacher, {}, 'Export');
    await submit(teacher, {}, 'Pairs as CSV');
    await saveRecorded;
    await teacher.keyboard.press('Escape');

    await follow(teacher, 'Rivers and towns');
    await confirm(teacher, 'Delete Omar Haddad', 'Delete', '11-delete');
    await textOf(teacher).toContain('4 submissions');
    await follow(teacher, 'Open the review');
    await teacher.getByRole('link', { name: 'Mai Trần' }).first().waitFor();
    await textOf(teacher).not.toContain('Omar');
    await teacher.goto(pairLink);
    await textOf(teacher, 'h1').toBe('A document of this link is not in this report');

    await teacher.goto(`${url}/archive`);
    await textOf(teacher).toContain('keeps 3 documents');
    await submit(teacher, { 'New collection of past work': 'Rivers, last year' }, 'Create');
    await teacher.locator('input[type=file]').setInputFiles(join(EXAMPLE, 'en-tap.txt'));
    await textOf(teacher).toContain('The archive is up to date');
    await follow(teacher, 'Archive');
    await textOf(teacher).toContain('keeps 4 documents');
    await look(teacher, '12-archive');
    await follow(teacher, 'API keys');
    await submit(teacher, { 'New key': 'Moodle' }, 'Create');
    expect(await teacher.getByLabel('The key').inputValue()).toMatch(/^dg_/);
    await textOf(teacher, '.listing').toContain('Moodle');
    await look(teacher, '13-keys');
    await confirm(teacher, 'Revoke Moodle', 'Revoke');
    await textOf(teacher).toContain('No keys');
    await follow(teacher, 'Tam Nguyễn');
    await look(teacher, '14-account');
    await teacher.goto(`${url}/assignments/unknown/review`);
    await textOf(teacher).toContain('There is no such assignment.');
    await look(teacher, '15-not-found');

    await follow(admin, 'Department');
    await admin.getByLabel('Days to keep submissions').fill('365');
    await confirm(admin, 'Set a retention period of 365 days', 'Set');
    await textOf(admin).toMatch(
      /kept for 365 days[\s\S]*deleted[\s\S]*salmon.txt[\s\S]*pairs.csv[\s\S]*print of pair[\s\S]*viewed/,
    );
    await look(admin, '16-department');
    await follow(admin, 'People');
    await confirm(admin, 'Reset access for Tam', 'Reset');
    await admin.getByLabel('Their link').waitFor();
    await follow(teacher, 'Assignments');
    await submit(teacher, { Email: 'tam@example.edu', Password: PASSWORD }, 'Sign in');
    await textOf(teacher).toContain('The email address or the password is wrong');
    await look(teacher, '17-sign-in');

    await submit(admin, {}, 'Sign out');
    await admin.getByRole('heading', { name: 'Sign in' }).waitFor();
    await admin.setViewportSize({ width: 375, height: 700 });
    await admin.emulateMedia({ colorScheme: 'dark' });
    await submit(admin, { Email: 'ada@example.edu', Password: PASSWORD }, 'Sign in');
    await textOf(admin, '.listing').toContain('Tam Nguyễn');
    await look(admin, '18-phone-assignments');
    await follow(admin, 'Rivers and towns');
    await textOf(admin).toContain('Sam Reed');
    await look(admin, '19-phone-assignment');

    const docs = await open(`${url}/docs`);
    await docs.getByText('Upload a text').click();
    await textOf(docs, 'body').toContain('idempotency-key');
    expect(faults).toEqual([]);
  },
);

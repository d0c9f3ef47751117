import { expect, test } from 'vitest';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { moodle, send } from '../../server/test/classes.ts';
import { Client, PASSWORD } from '../../server/test/client.ts';
import { started } from '../../server/test/hosts.ts';
import { receiver } from '../../server/test/receiver.ts';
import { lookInEveryLanguage, speak } from './languages.ts';
import { essay, hasNoBrowser, textOf } from './pages.ts';
import { submit } from './screens.ts';
import { visitors } from './visitors.ts';

const [WADI, FLOODS, PALMS] = ['wadi', 'floods', 'palms'].map((name) => String(essay(`ar-${name}.txt`)));
const DATA = 'Mai Trần assignsubmission file';

test.skipIf(hasNoBrowser)(
  'the hosted app shows every screen in every language',
  { timeout: 900_000 },
  async () => {
    const course = await receiver();
    const { url, setupToken } = await started([
      'serve',
      '--data',
      folderWith(),
      '--webhook-origins',
      course.origin,
    ]);
    const open = await visitors({ locale: 'ar-JO' });
    const click = (page, name) => page.getByRole('button', { name }).first().click();
    async function look(page, name) {
      await page.locator('h1').waitFor();
      await expect.poll(() => page.locator('.waiting').count(), { timeout: 60_000 }).toBe(0);
      await lookInEveryLanguage(page, `hosted ${name}`, DATA);
    }

    const stranger = await open(`${url}/welcome#${setupToken}`);
    await textOf(stranger).toContain('إعداد هذا الخادم');
    await look(stranger, 'setup');
    const admin = await new Client(url).accept(setupToken, {
      name: 'هدى سالم',
      email: 'huda@example.edu',
      department: 'التاريخ',
    });
    await stranger.goto(url);
    await submit(stranger, { Email: 'huda@example.edu', Password: `not ${PASSWORD}` }, 'Sign in');
    await stranger.getByRole('alert').waitFor();
    await look(stranger, 'sign-in');
    await speak(stranger, 'vi');
    await textOf(stranger).toContain('Địa chỉ email hoặc mật khẩu không đúng.');

    const path = await admin.assignment({ title: 'الأنهار' });
    const files = {
      [moodle('ليلى حسن', 1)]: WADI,
      [moodle('Mai Trần', 2)]: FLOODS,
      [moodle('عمر حداد', 3)]: PALMS,
      [moodle('سلمى نور', 4)]: '',
    };
    await send(admin, path, { name: 'class.zip' }, files);
    const [pair] = (await admin.get(`${path}/report/pairs`)).items;
    const [a, b] = [pair.a.submissionId, pair.b.submissionId];
    await admin.call('PUT', `${path}/verdicts`, { a, b, decision: 'confirmed', note: 'سألتهما' });
    await admin.call('PUT', `${path}/set-aside`, { a, b, reason: 'teamwork', note: '' });
    await admin.post(`${path}/exports`, { what: `print of pair ${a} ${b}` });
    await admin.call('PATCH', '/v1/department', { retentionDays: 11 });
    await admin.post('/v1/people', { name: 'Mai Trần', role: 'teacher', email: 'mai@example.edu' });
    await admin.withKey({ name: 'النظام' });
    await admin.post('/v1/webhooks', { url: `${course.origin}/hook` });

    const page = await open(url, admin);
    const screen = path.slice('/v1'.length);
    for (const [name, address, act] of [
      ['assignments', '/'],
      ['assignment', screen],
      [
        'deletion',
        screen,
        () => click(page, 'Delete Mai Trần').then(() => textOf(page, 'dialog').toContain('This deletes')),
      ],
      ['review', `${screen}/review`],
      ['essay', `/essays/${a}`],
      ['no assignment', '/assignments/none'],
      [
        'wrong field',
        '/people',
        async () => {
          await click(page, 'Edit Mai Trần');
          await submit(page.getByRole('dialog'), { Email: 'mai@example' }, 'Save');
          await page.getByRole('alert').waitFor();
        },
      ],
      ...['archive', 'keys', 'webhooks', 'people', 'department', 'departments', 'account'].map((name) => [
        name,
        `/${name}`,
      ]),
    ]) {
      await page.goto(url + address);
      await act?.();
      await look(page, name);
    }

    // The server names a colleague's essay by whom to ask.
    const colleague = await admin.invite('Mai Trần');
    const theirs = await colleague.assignment({ title: 'النخيل' });
    await colleague.handIn(theirs, { نور: PALMS });
    const review = await open(`${url}${theirs.slice('/v1'.length)}/review`, colleague);
    await textOf(review).toContain('اسأل هدى سالم');

    // The server draws this page itself, in the language that was chosen or else in the browser's.
    await stranger.goto(`${url}/login`);
    await textOf(stranger).toContain('Không có trang này');
    const other = await open(`${url}/login`);
    await textOf(other, 'html[dir=rtl] h1').toContain('هذه الصفحة غير موجودة');
  },
);

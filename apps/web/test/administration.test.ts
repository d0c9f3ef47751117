import { expect, test } from 'vitest';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { Client, firstAdministrator } from '../../server/test/client.ts';
import { started } from '../../server/test/hosts.ts';
import { receiver } from '../../server/test/receiver.ts';
import { hasNoBrowser, textOf } from './pages.ts';
import { confirm, follow, look, submit } from './screens.ts';
import { visitors } from './visitors.ts';

const click = (page, name) => page.getByRole('button', { name, exact: true }).click();

test.skipIf(hasNoBrowser)(
  'departments, people, keys, webhooks and co-teachers are managed on their screens',
  { timeout: 400_000 },
  async () => {
    const course = await receiver();
    const server = await started(['serve', '--data', folderWith(), '--webhook-origins', course.origin]);
    const [admin, open] = [await firstAdministrator(server), await visitors()];
    const page = await open(server.url, admin);
    const dialog = page.getByRole('dialog');

    await follow(page, 'All departments');
    await submit(
      page,
      { 'New department': 'Physics', 'Its administrator': 'Dana', 'Their email': 'dnaa@example.edu' },
      'Add',
    );
    await click(page, 'New link for Physics');
    await submit(dialog, { 'Their email': 'dana@example.edu' }, 'Invite');
    await textOf(page).toContain('Send this link to dana@example.edu');
    await click(page, 'Quota for History');
    await look(page, 'quota');
    await submit(dialog, { Megabytes: '1500' }, 'Save');
    await textOf(page).toContain('0 of 1,500 MB');
    await look(page, 'departments');
    expect(
      (await new Client(server.url).accept(await page.getByLabel('Their link').inputValue())).email,
    ).toBe('dana@example.edu');
    await page.goto(`${server.url}/department`);
    await textOf(page).toContain('Its texts take 0 of 1,500 MB');
    await page.getByLabel('Days to keep submissions').fill('3 years');
    await textOf(page).toContain('Give a number of days from 1 to 36,500.');
    await page.getByLabel('Days to keep submissions').fill('30 days');
    await confirm(page, /^Set a retention period of 30 days/, 'Set');
    await textOf(page).toContain('kept for 30 days');

    const teacher = await admin.invite();
    await follow(page, 'People');
    await click(page, 'Edit Tam Teacher');
    await submit(dialog, { Email: 'tam@example' }, 'Save');
    await textOf(page).toContain('Email: Give an email address');
    await look(page, 'edit-person');
    // Another tab changes the role meanwhile, and this one does not undo that.
    const change = (role) => admin.call('PATCH', `/v1/people/${teacher.id}`, { role });
    await change('administrator');
    await submit(dialog, { Name: 'Tâm Nguyễn', Email: 'tam@example.edu' }, 'Save');
    await textOf(page).toMatch(/Tâm Nguyễn\s*tam@example.edu\s*Administrator/);
    await look(page, 'people');
    await change('teacher');

    await follow(page, 'API keys');
    await submit(page, { 'New key': 'Moodle' }, 'Create');
    const key = new Client(server.url, {
      Authorization: `Bearer ${await page.getByLabel('The key', { exact: true }).inputValue()}`,
    });
    const path = await key.assignment();
    expect(await key.statusOf('DELETE', path)).toBe(403);
    await look(page, 'keys');

    await follow(page, 'Webhooks');
    await submit(page, { Address: `${course.origin}/hook` }, 'Add');
    await click(page, `Test ${course.origin}/hook`);
    await textOf(page).toContain('Delivered');
    await look(page, 'webhooks');
    expect(course.messages).toHaveLength(1);

    await page.goto(server.url + path.slice('/v1'.length));
    await submit(page, { "A colleague's email": 'tam@example.edu' }, 'Add co-teacher');
    await textOf(page).toContain('Tâm Nguyễn');
    await look(page, 'co-teachers');
    const theirs = await open(server.url, teacher);
    await follow(theirs, 'Rivers');
    await theirs.getByRole('button', { name: 'Leave Rivers' }).waitFor();
    expect(await theirs.getByRole('button', { name: 'Delete Rivers' }).count()).toBe(0);
    await confirm(theirs, 'Leave Rivers', 'Leave');
    await textOf(theirs).toContain('No assignments yet');

    await page.setViewportSize({ width: 380, height: 700 });
    await follow(page, 'All departments');
    await textOf(page).toContain('Physics');
    await look(page, 'departments-narrow');
    await page.goto(`${server.url}/asignments`);
    await look(page, 'no-such-page');
    await textOf(page).toContain('There is no such page');
  },
);

test.skipIf(hasNoBrowser)("the API page's samples work when they are tried there", async () => {
  const server = await started(['serve', '--data', folderWith()]);
  const admin = await firstAdministrator(server);
  const page = await (await visitors())(`${server.url}/docs`, admin);
  async function tryOut(route, fill = (_) => {}) {
    const block = page.locator('.opblock-post', { has: page.locator(`[data-path="${route}"]`) });
    await block.locator('.opblock-summary-control').click();
    await block.getByRole('button', { name: 'Try it out' }).click();
    await fill(block);
    const [response] = await Promise.all([
      page.waitForResponse(/\/v1\//),
      block.getByRole('button', { name: 'Execute' }).click(),
    ]);
    expect(response.ok(), route).toBe(true);
  }
  await tryOut('/v1/assignments');
  const [{ id }] = (await admin.get('/v1/assignments')).items;
  const withId = (block) => block.getByPlaceholder('id', { exact: true }).fill(id);
  await tryOut('/v1/assignments/{id}/texts', withId);
  await tryOut('/v1/assignments/{id}/maps', withId);
  await tryOut('/v1/assignments/{id}/files', async (block) => {
    await withId(block);
    await block.locator('input[type=file]').setInputFiles('examples/class/en-salmon.txt');
  });
  await tryOut('/v1/compare');
  await admin.checked(`/v1/assignments/${id}`);
  expect((await admin.get(`/v1/assignments/${id}/report/documents`)).total).toBe(2);
});

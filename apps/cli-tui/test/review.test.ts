import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { describe, expect, test } from 'vitest';
import { writer } from '../../../packages/core/test/prose.ts';
import { EXAMPLE, folderWith } from '../../../packages/runner/test/folder.ts';
import { isMissing } from './programs.ts';
import { run } from './run.ts';
import { terminalIn } from './terminal.ts';

const { prose } = writer(6);

async function reviewing(env) {
  const cwd = folderWith();
  run(['check', EXAMPLE, '-o', 'report.json'], { cwd });
  const terminal = terminalIn(cwd, env);
  terminal.shell('dittograph review report.json');
  await terminal.sees(/11 have matched text/);
  await terminal.press('Tab', /1 of 18 documents/);
  const path = join(cwd, 'report.json');
  return { ...terminal, cwd, path, saved: () => JSON.parse(readFileSync(path, 'utf8')) };
}

describe.skipIf(isMissing('tmux'))('the review in a terminal', () => {
  test('reaches every screen by arrow and vi keys', async () => {
    const { press } = await reviewing();
    await press('j Down k', /› +en-salmon.txt/);
    await press('G', /18 of 18/);
    await press('/ patch Enter', /1 of 1 document.*\n.*\n› +! en-patchwork.txt/);
    await press('Enter', /Cyrillic[\s\S]*«2 en-drinking-water.txt» +72/);
    await press('n n l', /A en-patchwork.txt.*│ B en-drinking-water.txt/);
    await press('m', /Cosine +0\.\d\d +n-grams[\s\S]*LZ78, B/);
    await press('Left P', /0 │[\s\S]*Paragraphs by similarity/);
    await press('Tab', /1 of 8 pairs/);
    await press('Tab', /dam[\s\S]*98% en-mill-dam.txt/);
    await press('Enter', /1 of \d+ document[\s\S]*en-mill-dam.txt/);
    await press('h hhhhhhhhh kkkkkkkkk Down Right', /Row 2, column 2/);
    await press('Tab', /Documents by score[\s\S]*Flags/);
    await press('?', /Hide names/);
    await press('? H', /- Document \d+ has Cyrillic/);
  });

  test('scores follow the switches', async () => {
    const { press } = await reviewing();
    await press('/ ferry Enter', /en-ferry.txt +0%/);
    await press('1', /en-ferry.txt +1\d%[\s\S]*1\[ \]quotations/);
    await press('0 100 Enter', /en-ferry.txt +0%[\s\S]*min 100/);
  });

  test.each([
    ['vi-dykes', {}],
    ['ar-floods', {}],
    ['ar-floods', { NO_COLOR: '1' }],
  ])('keeps columns straight for %s with %o, and follows a resize', async (name, env) => {
    const { press, screen, tmux } = await reviewing(env);
    const dividers = () =>
      screen()
        .split('\n')
        .flatMap((line) => (line.includes('│') ? stringWidth(line.split('│')[0]) : []));
    await press(`/ ${name} Enter o`, /Passage 1 of 1/);
    expect(dividers().length).toBeGreaterThan(12);
    expect(new Set(dividers())).toEqual(new Set([39]));
    for (const [columns, divider] of [
      [140, 69],
      [90, 44],
    ]) {
      tmux('resize-window', '-x', `${columns}`, '-y', '30');
      await expect
        .poll(() => [new Set(dividers()), screen().split('\n')[29]], { timeout: 60_000 })
        .toEqual([new Set([divider]), expect.stringContaining('q quit')]);
    }
  });

  test('saves each verdict at once, beside those of another review', async () => {
    const { press, saved, cwd, tmux, sees, screen } = await reviewing();
    const other = terminalIn(cwd);
    other.shell('dittograph review report.json');
    await other.sees(/11 have matched text/);
    await press('o c', /Pair: ● Confirmed/);
    const by = userInfo().username;
    expect(saved().verdicts).toMatchObject([{ decision: 'confirmed', by }]);
    expect(screen()).toContain(`Confirmed by ${by.slice(0, 15)}`);
    await other.press('Tab d', /Document: ○ Dismissed/);
    await press('e', /Note: /);
    tmux('set-buffer', 'Đã hỏi\ncả hai!');
    tmux('paste-buffer', '-p');
    await sees(/Note: Đã hỏi cả hai!/);
    await press('BSpace Enter', /Confirmed by .* Đã hỏi cả hai\n/);
    expect(saved().verdicts).toMatchObject([
      { decision: 'confirmed', note: 'Đã hỏi cả hai' },
      { decision: 'dismissed' },
    ]);
    expect(readdirSync(cwd)).toEqual(['report.json']);
  });

  test('says when a verdict cannot be saved, and keeps the note for another try', async () => {
    const { press, path, saved, screen } = await reviewing();
    chmodSync(path, 0o444);
    await press('c', /NOT SAVED.*read-only/);
    expect(screen()).toContain('Document: Undecided');
    await press('e asked Enter', /NOT SAVED.*\nNote: asked/);
    expect(saved().verdicts).toBeUndefined();
    chmodSync(path, 0o644);
    await press('Enter', /Undecided by .* asked/);
    writeFileSync(
      path,
      JSON.stringify({
        ...saved(),
        documents: saved().documents.map((each) => ({ ...each, identity: `x${each.id}` })),
      }),
    );
    await press('c', /NOT SAVED.*another report/);
  });

  test('of a folder finds its verdicts again after a late file, and lets no escape through', async () => {
    const text = `\ufeff${prose(90).replace(' ', ' \x1b]2;owned\x07 ')}`;
    const cwd = folderWith({
      'class/b\x1b]2;owned\x07.txt': text,
      'class/c.txt': text,
      'class/empty.txt': '',
    });
    const { shell, sees, press, tmux } = terminalIn(cwd);
    shell('dittograph review class');
    await sees(/1 file NOT CHECKED/);
    await press('o c', /\ufffd\]2;owned[\s\S]*Confirmed/);
    expect(tmux('display', '-p', '#{pane_title}')).not.toContain('owned');
    await press('q', /Your verdicts are in .*class.review.json/s);
    writeFileSync(join(cwd, 'class/a.txt'), prose(90));
    shell('dittograph review class');
    await sees(/Checked 3 documents/);
    await press('Tab', /● c.txt/);
  });

  test.each(['q', 'C-c', 'SIGTERM'])('leaves the terminal as it found it after %s', async (way) => {
    const cwd = folderWith();
    const { shell, sees, tmux, screen } = terminalIn(cwd);
    shell(
      `seq 100; stty -g >before; sh -c 'echo $$ >pid; exec dittograph review "${EXAMPLE}"'; stty -g >after; echo over$((1+1))`,
    );
    await sees(/11 have matched text/);
    if (way === 'SIGTERM') process.kill(Number(readFileSync(join(cwd, 'pid'), 'utf8')));
    else tmux('send-keys', way);
    await sees(/over2/);
    expect(tmux('display', '-p', '#{alternate_on} #{cursor_flag} #{wrap_flag}')).toBe('0 1 1\n');
    expect(readFileSync(join(cwd, 'after'), 'utf8')).toBe(readFileSync(join(cwd, 'before'), 'utf8'));
    expect(screen('-S', '-')).toMatch(/\n2\n3\n[\s\S]*\n100\n/);
    expect(screen('-S', '-')).not.toContain('matched text');
  });
});

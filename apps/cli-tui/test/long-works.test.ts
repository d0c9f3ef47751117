import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../../../packages/runner/test/folder.ts';
import { ANY_NAME, checkWorks, WORKS } from './long-works.ts';
import { isMissing } from './programs.ts';
import { terminalIn } from './terminal.ts';

test.skipIf(isMissing('tmux'))(
  'the terminal outlines a thesis, searches the texts, and hides names',
  async () => {
    const cwd = folderWith(WORKS);
    checkWorks(cwd);
    const { shell, sees, press, screen } = terminalIn(cwd);
    shell('dittograph review report.json');
    await sees(/Documents/);
    await press('F heron Enter', /1 document with “heron”[\s\S]*⟦heron⟧ stood/);
    await press('Enter', /“heron” 1 of 2[\s\S]*stood still/);
    await press('n', /2 of 2[\s\S]*⟦heron⟧ again/);
    await press(
      't',
      /150 words +page 3 .*old\.pdf +page 2\n +60 words +page 2 .*old\.pdf +page 5[\s\S]*Chapter 2 Weirs/,
    );
    await press('Enter', /Passage 2 of 2[\s\S]*page 3.*page 2/);
    await press('s', /Passage 1 of 2, longest first[\s\S]*150 words/);

    await press('F footbridge Enter', /2 documents/);
    await press('Enter', /footbridge/);
    await press('Enter', /Passage 1 of 1/);
    await press('e Asked Space Anna Space Fox Enter', /Undecided.*Asked Anna Fox/);
    await press('H G', /████[\s\S]*Asked ████/);
    expect(screen()).not.toMatch(ANY_NAME);
    await press('e Space today', /Note: Asked █1█ today/);
    await press('Enter', /Asked ████ today/);
    expect(JSON.parse(readFileSync(join(cwd, 'report.json'), 'utf8')).verdicts).toMatchObject([
      { note: 'Asked Anna Fox today' },
    ]);
  },
);

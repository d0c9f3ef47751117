import { type Browser, chromium } from 'playwright-core';
import { onPath } from '../../cli-tui/test/programs.ts';

export const CHROMIUM = onPath('chromium', 'chromium-browser', 'google-chrome');

export const launch = (): Promise<Browser> =>
  chromium.launch({
    executablePath: CHROMIUM,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });

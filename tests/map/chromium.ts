import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const onPath = (name: string): string[] =>
  (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));

const executablePath = [
  process.env.CHROME_PATH ?? '',
  ...['google-chrome', 'chromium', 'chromium-browser'].flatMap(onPath),
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
].find(existsSync);

export const HAS_BROWSER: boolean = executablePath !== undefined;
export const NO_BROWSER = 'no Chromium or Chrome is on PATH or at CHROME_PATH';

export const launchBrowser = (): Promise<Browser> =>
  chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

const onPath = (name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
const executablePath = [
  process.env.CHROME_PATH ?? '',
  ...['google-chrome', 'chromium', 'chromium-browser'].flatMap(onPath),
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
].find(existsSync);

const NOTICE = "Skipped the map's browser tests: no Chromium or Chrome is on PATH or at CHROME_PATH.";
if (!executablePath && process.env.REQUIRE_BROWSER) throw new Error(NOTICE);
if (!executablePath) process.stderr.write(`${NOTICE}\n`);

export const HAS_BROWSER = executablePath !== undefined;
const SIZES = { desktop: { width: 1000, height: 620 }, phone: { width: 375, height: 700 } };

/** Polls an assertion, for as long as a busy machine may need. */
export const eventually = (read) => expect.poll(read, { timeout: 30_000 });

/** A worker's files share it. It ends with the worker: Playwright closes it on the signal. */
let browser: Promise<Browser> | undefined;

/** A tab for this test, which fails on any script error, breach of the CSP or request to another origin. */
export async function openTab({ size = 'desktop', origin, ...options } = {}) {
  browser ??= chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic'],
  });
  const tab = await (await browser).newPage({
    viewport: SIZES[size],
    hasTouch: size === 'phone',
    ...options,
  });
  const faults = [];
  tab.on('pageerror', (error) => faults.push(error.stack));
  tab.on(
    'console',
    (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
  );
  tab.on('request', (request) => {
    const url = new URL(request.url());
    if (url.protocol !== 'data:' && url.origin !== origin) faults.push(`A request to ${url}`);
  });
  onTestFinished(async () => {
    await tab.close();
    expect(faults).toEqual([]);
  });
  return tab;
}

import type { Browser, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { HAS_BROWSER, launchBrowser, NO_BROWSER } from './chromium.ts';

export { HAS_BROWSER };

const NOTICE = `Skipped the map's browser tests: ${NO_BROWSER}.`;
if (!HAS_BROWSER && process.env.REQUIRE_BROWSER) throw new Error(NOTICE);
if (!HAS_BROWSER) process.stderr.write(`${NOTICE}\n`);

export const SIZES = { desktop: { width: 1000, height: 620 }, phone: { width: 320, height: 568 } };

/** Polls an assertion, for as long as a busy machine may need. */
export const eventually = (read) => expect.poll(read, { timeout: 30_000 });

/** A worker's files share it. It ends with the worker: Playwright closes it on the signal. */
let browser: Promise<Browser> | undefined;
/** A new tab costs as much as a whole test, so an emptied one is kept. The key is what a tab cannot change. */
const spareTabs = new Map<string, Page>();

/** An empty tab for this test, which fails on any script error, breach of the CSP or request to another origin. */
export async function openTab({
  size = 'desktop',
  viewport = SIZES[size],
  locale = 'en-US',
  colorScheme = 'light',
  origin,
} = {}) {
  browser ??= launchBrowser();
  const key = `${size} ${locale}`;
  const spare = spareTabs.get(key);
  spareTabs.delete(key);
  const tab = spare ?? (await (await browser).newPage({ viewport, locale, hasTouch: size === 'phone' }));
  await tab.setViewportSize(viewport);
  // Without a graphics card, the bar that shows loading keeps a core busy.
  await tab.emulateMedia({ media: null, colorScheme, reducedMotion: 'reduce' });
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
    await tab.goto('about:blank');
    await tab.unrouteAll();
    for (const event of ['pageerror', 'console', 'request']) tab.removeAllListeners(event);
    await spareTabs.get(key)?.close();
    spareTabs.set(key, tab);
    expect(faults).toEqual([]);
  });
  return tab;
}

// The processor time of a frame while a plan is dragged. BASELINE_BIN names another build to show the smaller plan.
import { spawn } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { world } from '@mcp-2gis/sandbox';
import type { Page } from 'playwright-core';
import { HAS_BROWSER, launchBrowser, NO_BROWSER } from '../../map/chromium.ts';
import { binPath } from '../../support/bins.ts';
import { type Measure, medianAtMost } from '../report.ts';
import { inTurns, ratios, withSpread } from '../spread.ts';

const ROUNDS = 9;
const FRAMES = 40;
const STOPS_A_VEHICLE = 20;
const LIMIT = 2;

async function servePlan(bin: string, stops: number, folder: string, signal: AbortSignal): Promise<string> {
  const houses = world.buildings.filter(({ town }) => town.name === 'Тестоград').map(({ point }) => point);
  const rows = Array.from({ length: stops }, (_, index) => {
    const { lat = 0, lon = 0 } = houses[(index * 7) % houses.length] ?? {};
    return `${index};lat=${lat},lon=${(lon + index * 1e-7).toFixed(7)};1`;
  });
  const sheet = join(folder, `${stops}.csv`);
  await writeFile(sheet, ['Заказ;Адрес;Вес', ...rows].join('\n'));
  const fleet = ['--vehicles', `${stops / STOPS_A_VEHICLE}`, '--capacity', `${STOPS_A_VEHICLE}`];
  const flags = ['--start', 'Тестоград, Галерея', ...fleet, '--trust-coordinates', '--sandbox', '--view'];
  const plan = spawn(process.execPath, [bin, 'plan', sheet, ...flags], {
    env: { DGIS_UNITS_PER_MINUTE: '0' },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  signal.addEventListener('abort', () => plan.kill());
  for await (const line of createInterface(plan.stdout)) if (line.startsWith('http://')) return line;
  throw new Error(`${bin} showed no plan of ${stops} stops.`);
}

/** There and back, so that no new tile is needed. */
async function drag(tab: Page): Promise<void> {
  await tab.mouse.move(800, 400);
  await tab.mouse.down();
  for (let frame = 1; frame <= FRAMES; frame++) {
    await tab.mouse.move(800 + 80 * Math.sin((2 * Math.PI * frame) / FRAMES), 400 + (frame % 2));
    await tab.evaluate('new Promise(requestAnimationFrame)');
  }
  await tab.mouse.up();
  await tab.locator('.leaflet-pan-anim').waitFor({ state: 'detached' });
}

export const map: Measure = async () => {
  if (!HAS_BROWSER) return { targets: [], details: [`Skipped the map: ${NO_BROWSER}.`] };
  const [folder, browser] = await Promise.all([mkdtemp(join(tmpdir(), 'mcp-2gis-map-')), launchBrowser()]);
  const done = new AbortController();
  try {
    const open = async (bin: string, stops: number): Promise<Page> => {
      const tab = await browser.newPage({ viewport: { width: 1280, height: 760 } });
      await tab.goto(await servePlan(bin, stops, folder, done.signal));
      await tab.locator('.leaflet-tile-loaded').first().waitFor();
      await tab.locator('.loading').waitFor({ state: 'detached' });
      return tab;
    };
    const small = await open(process.env.BASELINE_BIN ?? binPath('mcp-2gis'), 200);
    const large = await open(binPath('mcp-2gis'), 1000);
    // Painting and compositing run outside the page's own thread, so every process of the browser counts.
    const session = await browser.newBrowserCDPSession();
    const busyMs = async (): Promise<number> =>
      (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce(
        (sum, { cpuTime }) => sum + cpuTime * 1000,
        0,
      );
    const samplesOf = await inTurns([small, large], ROUNDS, async (tab) => {
      const before = await busyMs();
      await drag(tab);
      return ((await busyMs()) - before) / FRAMES;
    });
    const [few, many] = [samplesOf(small), samplesOf(large)];
    return {
      targets: [
        medianAtMost('A frame of a drag, from 200 to 1,000 stops, × the time', ratios(many, few), LIMIT),
      ],
      details: [
        `A frame of a drag takes ${withSpread(few, 1)} ms of processor time with 200 stops, and ${withSpread(many, 1)} ms with 1,000.`,
      ],
    };
  } finally {
    done.abort();
    await Promise.all([browser.close(), rm(folder, { recursive: true })]);
  }
};

// The page as people handle it: by the keyboard, on a small phone, and when things fail.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { forThisTest, tempFolder } from '../support/index.ts';
import { EXAMPLE_ZONES } from '../zones/files.ts';
import { eventually, HAS_BROWSER, openTab } from './browser.ts';
import { drawn } from './chat.ts';
import { textIn, viewOf, visit } from './shell.ts';

/** A file of zones loses the usual tags of HTML, but not this one. */
const MARKUP = '<svg onload=f>Экспресс';
const MAP = {
  markers: ['Тестоград, Лесная улица, 14', 'Тестоград, Вокзальная улица, 26'],
  zones: ['Центр', MARKUP],
};

async function serveMap() {
  const zones = join((await forThisTest(tempFolder())).path, 'zones.geojson');
  await writeFile(zones, (await readFile(EXAMPLE_ZONES, 'utf8')).replace('Экспресс', MARKUP));
  return viewOf('render_static_map', MAP, { DGIS_ZONES_FILE: zones });
}

/** The zoom level of each tile that is asked for from now on. */
function tileLevels(tab) {
  const levels = [];
  tab.on('request', (request) => {
    if (request.url().endsWith('/read'))
      levels.push(Number(new URL(request.postDataJSON().uri).searchParams.get('z')));
  });
  return levels;
}

/** How far apart the two markers stand, once the map has come to rest. */
async function spread(tab) {
  await drawn(tab);
  await tab.locator('.leaflet-zoom-anim').waitFor({ state: 'detached' });
  const [a, b] = await Promise.all(
    (await tab.locator('.marker').all()).map((marker) => marker.boundingBox()),
  );
  return Math.hypot(a.x - b.x, a.y - b.y);
}

describe.skipIf(!HAS_BROWSER)('the page', { timeout: 120_000 }, () => {
  test('zooms one level with Shift too, and its arrows reach the rows of zones, whose names stay text', async () => {
    const tab = await visit(await serveMap());
    const levels = tileLevels(tab);
    for (const key of ['=', 'Shift+=']) {
      const asked = levels.length;
      await tab.locator('.map').press(key);
      await eventually(() => levels.length).toBeGreaterThan(asked);
      await spread(tab);
    }
    expect([...new Set(levels)]).toEqual([levels[0], levels[0] + 1]);

    await tab.locator('button.row').first().focus();
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter']) await tab.keyboard.press(key);
    expect(await textIn(tab.locator('[aria-expanded="true"]'))).toMatch(/^<svg onload=f>Экспресс/i);
    expect(await tab.locator('.caption').allTextContents()).toEqual([MARKUP, 'Центр']);
    expect(await tab.locator('path.area[stroke-width="4"]').count()).toBe(1);
  });

  test('keeps a chosen stop on a screen 320 pixels wide while it zooms', async () => {
    const tab = await visit(await serveMap(), { size: 'phone' });
    await tab.locator('button.row').first().tap();
    for (let step = 0; step < 3; step++) {
      const before = await spread(tab);
      await tab.getByRole('button', { name: 'Zoom in' }).tap();
      await eventually(() => spread(tab)).toBeGreaterThan(before * 1.2);
    }
    const [{ x, y }, map] = await Promise.all(
      ['.current', '.map'].map((part) => tab.locator(part).boundingBox()),
    );
    expect([x > 0 && x < map.width - 20, y > map.y && y < map.y + map.height - 20]).toEqual([true, true]);
  });

  test('brings failed tiles at the next try between zoom levels, and says when the command has stopped', async () => {
    const served = await serveMap();
    const tab = await openTab({ origin: served.url.origin });
    const scale = () =>
      tab
        .locator('.leaflet-tile-container')
        .last()
        .evaluate(({ style }) => style.transform);
    const outage = (route) =>
      route.fulfill({ status: 422, json: { error: { message: 'upstream_timeout: Late.' } } });
    await tab.route(/read$/, outage);
    await tab.goto(served.url.href);
    await eventually(() => tab.locator('.notice').allInnerTexts()).toEqual([
      expect.stringContaining('No street map'),
    ]);
    await eventually(() => tab.locator('.loading').count()).toBe(0);
    expect(await scale()).not.toContain('scale(1)');
    await tab.unroute(/read$/);
    await tab.getByRole('button', { name: 'Try again' }).click();
    await drawn(tab);
    expect(await tab.locator('.notice').count()).toBe(0);

    await served.stop();
    await eventually(() => tab.locator('.notice').allInnerTexts()).toEqual([
      expect.stringContaining('has stopped'),
    ]);
  });
});

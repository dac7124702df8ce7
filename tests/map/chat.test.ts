// The page in a real browser, inside the SDK's AppBridge and under the default CSP of MCP Apps.
import { startSandbox } from '@mcp-2gis/sandbox';
import { beforeAll, describe, expect, test } from 'vitest';
import { THREE_VANS } from '../demo/three-vans.ts';
import { connect, forThisTest, textOf } from '../support/index.ts';
import { EXAMPLE_ZONES } from '../zones/files.ts';
import { eventually, HAS_BROWSER } from './browser.ts';
import { drawn, openChat, showCall, textOnly } from './chat.ts';

const colorsOf = (locator, property) =>
  locator.evaluateAll((all, name) => all.map((each) => getComputedStyle(each)[name]), property);
const isInside = (box, frame) =>
  box.x >= frame.x &&
  box.y >= frame.y &&
  box.x + box.width <= frame.x + frame.width &&
  box.y + box.height <= frame.y + frame.height;

describe.skipIf(!HAS_BROWSER)('in a chat', { timeout: 120_000 }, () => {
  const planned = {};
  const server = {};

  beforeAll(async () => {
    // The plan comes from another process than the one that serves its view, as with replicas.
    const planner = await connect({ sandbox: true });
    planned.result = await planner.call('plan_trip', THREE_VANS);
    planned.plan = planned.result.structuredContent;
    await planner.close();
    server.session = await connect({ mode: 'bin', sandbox: true, env: { DGIS_ZONES_FILE: EXAMPLE_ZONES } });
    return server.session.close;
  });

  async function openPlan(options, { result = textOnly(planned.result), session = server.session } = {}) {
    const chat = await openChat(session, 'plan_trip', options);
    await chat.show(THREE_VANS, result);
    return chat;
  }

  test.each([
    ['desktop', 'the whole result'],
    ['phone', 'only the text'],
  ])('on a %s, given %s, a plan is drawn whole', async (size, given) => {
    const chat = await openPlan({ size }, { result: given === 'only the text' ? undefined : planned.result });
    const { view } = chat;
    await drawn(view);
    const { tours } = planned.plan;

    for (const [index, { stops }] of tours.entries()) {
      const rows = await view
        .getByRole('region', { name: `Vehicle ${index + 1}` })
        .locator('button.row')
        .allTextContents();
      expect(rows.slice(1, -1)).toEqual(
        stops.map(({ place, arrival_time, wait_until = arrival_time }, order) =>
          expect.stringMatching(`^${order + 1}.*${place.address}.*${wait_until.slice(11, 16)}`),
        ),
      );
    }
    expect(await view.getByRole('region', { name: 'Not planned' }).innerText()).toContain(
      'Does not fit in any vehicle',
    );

    expect(chat.reads('line').map(({ points }) => JSON.parse(points).slice(1, -1))).toEqual(
      tours.map(({ stops }) => stops.map(({ place }) => place.coordinates)),
    );
    expect(new Set(await colorsOf(view.locator('path.road'), 'stroke')).size).toBe(3);
    expect(await view.locator('path.stand-in').count()).toBe(0);

    const [map, list] = await Promise.all(['.map', '.panel'].map((part) => view.locator(part).boundingBox()));
    expect(size === 'phone' ? list.y >= map.y + map.height : map.x >= list.x + list.width).toBe(true);
    const markers = await Promise.all(
      (await view.locator('.marker').all()).map((each) => each.boundingBox()),
    );
    // The stops, the depot, and the order that is too heavy.
    expect(markers.filter((box) => isInside(box, map))).toHaveLength(18 + 2);
    expect(await view.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    expect(await view.getByRole('link', { name: '© 2GIS' }).isVisible()).toBe(true);
    expect(chat.reads('tile').length).toBeLessThanOrEqual(size === 'phone' ? 9 : 16);
  });

  test('a row and its marker choose each other, by mouse and by keyboard', async () => {
    const { view, tab, heard, reads } = await openPlan();
    await drawn(view);
    const openRow = view.locator('[aria-expanded="true"]');
    const markedPlace = () => view.locator('.marker:has(.current)').getAttribute('title');

    expect(reads('hours')).toEqual([]);
    await view.locator('.marker[title^="Доктор Пилюлькин"] .badge').click();
    expect(await openRow.textContent()).toContain('Тестоград, Вокзальная улица, 16');
    await eventually(() => view.locator('.card').innerText()).toMatch(/Hours\s+(Mon|24\/7)/);
    await view.getByRole('link', { name: 'Open in 2GIS' }).click();
    await eventually(() => heard).toEqual([
      { url: expect.stringMatching(/^https:\/\/2gis\.ru\/firm\/\d+$/) },
    ]);

    await view.locator('button.row').first().focus();
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp', 'Enter']) await tab.keyboard.press(key);
    const { name, address } = planned.plan.tours[0].stops[0].place;
    expect(await markedPlace()).toBe(name ?? address);
    for (const key of ['ArrowDown', 'Escape']) await tab.keyboard.press(key);
    expect([await openRow.count(), await view.locator('.current').count()]).toEqual([0, 0]);

    const zoom = Number(reads('tile')[0].z);
    await view.getByRole('button', { name: 'Zoom in' }).click();
    await eventually(() => Number(reads('tile').at(-1).z)).toBe(zoom + 1);
  });

  test('Tab reaches the map before the stops, and a closing card hands the focus back to its row', async () => {
    const { view, tab } = await openPlan();
    await drawn(view);
    const focused = view.locator(':focus');
    await tab.keyboard.press('Tab');
    await eventually(() => focused.getAttribute('aria-label')).toBe('Map');

    await view.locator('button.row').nth(1).press('Enter');
    await tab.keyboard.press('Tab');
    expect(await focused.innerText()).toBe('Open in 2GIS');
    await tab.keyboard.press('Escape');
    expect([await view.locator('.card').count(), await focused.locator('.badge').innerText()]).toEqual([
      0,
      '1',
    ]);
  });

  test('nothing is fetched out of sight, and a vehicle shown alone costs only its own line', async () => {
    const { view, tab, reads } = await openPlan({ top: 5000 });
    await view.getByRole('button', { name: 'Vehicle 2' }).dispatchEvent('click');
    expect(await view.locator('.marker').count()).toBe(planned.plan.tours[1].stops.length + 1);
    expect([reads('tile'), reads('line')]).toEqual([[], []]);

    await tab.locator('iframe').scrollIntoViewIfNeeded();
    await drawn(view);
    expect([reads('line').length, await view.locator('path.road').count()]).toEqual([1, 1]);
    expect(await view.getByRole('heading', { level: 2 }).allInnerTexts()).toEqual(['Vehicle 2']);
    await view.getByRole('button', { name: 'All' }).click();
    await eventually(() => view.locator('path.road').count()).toBe(3);
    expect(reads('line')).toHaveLength(3);
  });

  test('the wheel scrolls the chat until the map is clicked', async () => {
    const { view, tab, reads } = await openPlan({ top: 100 });
    await drawn(view);
    const zooms = () => new Set(reads('tile').map(({ z }) => z)).size;
    const corner = { position: { x: 10, y: 200 } };
    await view.locator('.map').hover(corner);
    await tab.mouse.wheel(0, 300);
    await eventually(() => tab.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(zooms()).toBe(1);
    await view.locator('.map').click(corner);
    await tab.mouse.wheel(0, 300);
    await eventually(zooms).toBe(2);
  });

  test('a lone place opens its card', async () => {
    const { view } = await showCall(server.session, 'render_static_map', { markers: ['Sampleton Mall'] });
    await eventually(() => view.locator('.card').allInnerTexts()).toEqual([
      expect.stringContaining('10:00–22:00'),
    ]);
  });

  test('the language, the theme and the size follow the chat', async () => {
    const { view, send } = await openPlan({
      locale: 'ru-RU',
      theme: 'dark',
      availableDisplayModes: ['inline', 'fullscreen'],
    });
    const background = async () => (await colorsOf(view.locator('body'), 'backgroundColor'))[0];
    await eventually(() => view.locator('.totals').innerText()).toMatch(
      /План на \d+ \S+\s+Тестоград\s+3 машины\s+18 остановок/,
    );
    expect(await background()).toBe('rgb(27, 30, 36)');
    await view.getByRole('button', { name: 'Во весь экран' }).click();
    await view.getByRole('button', { name: 'Свернуть' }).waitFor();
    await send('sendHostContextChange', { locale: 'en-GB', theme: 'light' });
    await eventually(() => view.locator('.totals').innerText()).toMatch(
      /Plan for \S+ \d+\s+Тестоград\s+3 vehicles\s+18 stops/,
    );
    expect(await background()).toBe('rgb(255, 255, 255)');
  });

  test('a doubtful place shows its candidates, and choosing one tells the conversation', async () => {
    const args = { markers: ['Green Cross, Sampleton'] };
    const { candidates } = await server.session.refusal('render_static_map', args);
    const { view, heard } = await showCall(server.session, 'render_static_map', args, { size: 'phone' });
    await eventually(() => view.locator('.marker .left-out').allInnerTexts()).toEqual(['A', 'B']);
    await view
      .locator('.candidate', { hasText: candidates[1].address })
      .getByRole('button', { name: 'Choose' })
      .click();
    await view.getByRole('button', { name: 'Chosen' }).waitFor();
    expect(heard).toEqual([
      { role: 'user', content: [{ type: 'text', text: expect.stringContaining(candidates[1].ref) }] },
    ]);
    await view.getByRole('button', { name: 'Choose' }).click();
    await eventually(() => view.locator('.choose').allInnerTexts()).toEqual(['Chosen ✓', 'Choose']);
  });

  test('a picture comes alive with its route, isochrones and zones', async () => {
    const { view, reads } = await showCall(server.session, 'render_static_map', {
      markers: ['Тестоград, Садовая 3', 'Тестоград, Ленина 9'],
      route_points: ['Тестоград, Музей часов', 'Тестоград, Заречная 12'],
      isochrone_origin: 'Тестоград, Музей часов',
      isochrone_minutes: [5, 15],
      zones: ['Экспресс'],
      transport: 'walking',
    });
    await drawn(view);
    expect([await view.locator('path.road').count(), await view.locator('path.area').count()]).toEqual([
      1, 3,
    ]);
    expect([reads('line'), reads('isochrones')]).toMatchObject([
      [{ transport: 'walking' }],
      [{ minutes: '[5,15]' }],
    ]);
    expect(await view.locator('.marker .doubtful').allInnerTexts()).toEqual(['1']);
    expect(await view.locator('.marker .left-out').count()).toBe(0);
    await view.getByRole('button', { name: 'Several places match' }).click();
    expect(await view.locator('.marker .left-out').allInnerTexts()).toEqual(['A', 'B']);
  });

  test('a key without tiles still shows lines and markers, says why, and is refused only once', async () => {
    const sandbox = await forThisTest(
      startSandbox({ keys: { 'no-tiles': { plan: 'paid', services: ['routing'] } } }),
    );
    const session = await forThisTest(connect({ upstream: { url: sandbox.url, key: 'no-tiles' } }));
    const { view, reads } = await openPlan({}, { session });
    await eventually(() => view.locator('.notice').allInnerTexts()).toEqual([
      'No street map: the 2GIS key has no access to Raster Tiles.',
    ]);
    await eventually(() => view.locator('path.road').count()).toBe(3);
    expect([await view.locator('.marker').count(), reads('tile').length]).toEqual([20, 1]);
    const [notice, map] = await Promise.all(
      ['.notice', '.map'].map((part) => view.locator(part).boundingBox()),
    );
    expect(map.y).toBeGreaterThanOrEqual(notice.y + notice.height);
    await view.getByRole('button', { name: 'Dismiss' }).click();
    expect(await view.locator('.notice').count()).toBe(0);
  });

  test('lines that fail are dashed and said to be, until another try brings them', async () => {
    const outage = { isOn: true };
    const { client, tools } = server.session;
    const readResource = (request) =>
      outage.isOn && request.uri.includes('/line?')
        ? Promise.reject(new Error('Gone'))
        : client.readResource(request);
    const { view } = await openPlan({}, { session: { tools, client: { readResource } } });
    await drawn(view);
    expect(await view.locator('.notice').innerText()).toContain('Dashes stand in for the roads');
    expect([await view.locator('path.stand-in').count(), await view.locator('path.road').count()]).toEqual([
      3, 0,
    ]);
    outage.isOn = false;
    await view.getByRole('button', { name: 'Try again' }).click();
    await eventually(() => view.locator('path.road').count()).toBe(3);
    expect(await view.locator('.notice, path.stand-in').count()).toBe(0);
  });

  test('loading, a refusal and a cancelled call each say so', async () => {
    const chat = await openChat(server.session, 'plan_trip');
    expect(await chat.view.getByRole('status').innerText()).toBe('Preparing the map…');
    await chat.show({}, await server.session.call('plan_trip', {}));
    await eventually(() => chat.view.getByRole('alert').innerText()).toMatch(
      /The request has a mistake.*start/s,
    );
    await chat.send('sendToolCancelled', {});
    await eventually(() => chat.view.getByRole('alert').innerText()).toBe('The request was cancelled');
  });

  test('names, addresses and links stay text', async () => {
    const markup = '<img src=x onerror="document.title=1"></script><b>';
    const plan = JSON.parse(textOf(planned.result), (key, value) => {
      if (key === 'links') return ['javascript:document.title=1'];
      return ['name', 'address', 'input', 'message', 'id', 'vehicle_id'].includes(key) ? markup : value;
    });
    const { view } = await openPlan(
      {},
      { result: { content: [{ type: 'text', text: JSON.stringify(plan) }] } },
    );
    await view.locator('button.row').nth(1).click();
    expect(await view.locator('.label').textContent()).toBe(markup);
    expect(await view.locator('[aria-expanded="true"] .row-title').textContent()).toBe(markup);
    expect(await view.locator('b, img[src="x"], [href^="javascript"]').count()).toBe(0);
  });
});

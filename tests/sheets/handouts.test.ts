import { chmodSync, copyFileSync, readdirSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { addressOf, housesOf } from '../jobs/town.ts';
import { HAS_BROWSER, openTab } from '../map/browser.ts';
import { folderWith } from './support.ts';

const HOUSES = housesOf('Тестоград').filter(({ addressName }) => !addressName.includes('Буян'));
const START = 'Тестоград, Полевая улица, 4';
const FLAGS = { start: START, 'departure-time': '2031-03-03T09:00', 'stay-minutes': '5' };

const csv = (...rows) =>
  rows.map((cells) => cells.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(';')).join('\n');

async function planned(files, flags = {}) {
  const folder = await folderWith(files);
  const plan = (more = {}) =>
    folder.runHere('plan', 'in.csv', { ...FLAGS, handouts: folder.path('out'), ...flags, ...more });
  const exit = await plan();
  return { ...folder, ...exit, plan, pages: () => readdirSync(folder.path('out')).sort() };
}

/** On a narrow phone. The tab fails on any script error, or request to a server. */
async function open(folder, name) {
  const tab = await openTab({ size: 'phone', origin: 'null', viewport: { width: 320, height: 640 } });
  const requests = [];
  tab.on('request', (request) => requests.push(request.url()));
  const url = pathToFileURL(folder.path(`out/${name}`)).href;
  await tab.goto(url);
  expect(requests).toEqual([url]);
  expect(await tab.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(320);
  return tab;
}

const sheetsOfPaper = async (tab) =>
  (await tab.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g).length;

describe.skipIf(!HAS_BROWSER)('in a browser', () => {
  it('gives each driver a list with flats, phones and windows, which reads on a phone and prints whole', async () => {
    const orders = HOUSES.slice(0, 44).map((house, n) => [
      `З-${n + 100}`,
      `г. ${addressOf(house)}`,
      n + 201,
      `+7 900 555-01-${n + 10}`,
      n % 2 ? 'с 9 до 13' : '10-16',
      10,
    ]);
    const folder = await planned(
      {
        'in.csv': csv(['Заказ', 'Адрес', 'Квартира', 'Телефон', 'Окно', 'Вес, кг'], ...orders),
        'fleet.csv': 'Машина;Водитель;Грузоподъёмность, кг\nГазель;Ким А. С.;350\nЛаргус;Орлов В. П.;100\n',
      },
      { fleet: 'fleet.csv' },
    );
    const rows = folder.records('in.planned.csv');
    expect([folder.code, folder.pages()]).toEqual([0, ['index.html', 'Газель.html', 'Ларгус.html']]);

    let [stops, paper] = [0, 0];
    for (const [vehicle, driver] of [
      ['Газель', 'Ким А. С.'],
      ['Ларгус', 'Орлов В. П.'],
    ]) {
      const tab = await open(folder, `${vehicle}.html`);
      const own = rows
        .filter((row) => row.dgis_vehicle === vehicle)
        .sort((a, b) => a.dgis_order - b.dgis_order);
      expect(await tab.innerText('header')).toMatch(
        new RegExp(`${vehicle}\\s+${driver}\\s+понедельник, 3 марта 2031`),
      );
      const links = await tab.locator('.stop a').evaluateAll((all) => all.map((link) => link.href));
      expect(links).toEqual(
        own.flatMap((row) => [
          `tel:${row.Телефон.replace(/[ -]/g, '')}`,
          `https://2gis.ru/geo/${row.dgis_ref.slice(5)}/${[row.dgis_lon, row.dgis_lat].map((degrees) => degrees.replace(',', '.'))}`,
        ]),
      );
      await tab.emulateMedia({ media: 'print' });
      const printed = await tab.locator('.stop').allInnerTexts();
      expect(printed).toHaveLength(own.length);
      for (const [n, row] of own.entries()) {
        expect(printed[n]).toMatch(new RegExp(`^${row.dgis_order}\\s+${row.dgis_arrival}`));
        for (const text of [
          row.Адрес,
          `Квартира: ${row.Квартира}`,
          row.Телефон,
          `Окно: ${row.Окно}`,
          row.Заказ,
        ])
          expect(printed[n]).toContain(text);
      }
      // Fifteen stops at most fit on a sheet, so a list that was cut off would take too few.
      const sheets = await sheetsOfPaper(tab);
      expect(sheets).toBeGreaterThanOrEqual(own.length / 15);
      [stops, paper] = [stops + own.length, paper + sheets];
    }
    expect([stops, await sheetsOfPaper(await open(folder, 'index.html'))]).toEqual([44, 1 + paper]);
  });

  it('shows cells, headings and names as text', async () => {
    const markup = '</style></title>"><script>document.title=1</script><img src=x.png>&amp;';
    const name = '"}</style><b>';
    const folder = await planned(
      {
        'in.csv': csv(
          ['Адрес', '<i>Комментарий</i>', 'Телефон', 'Ссылка', 'Машина'],
          [addressOf(HOUSES[0]), markup, `${markup} 89005550101`, `javascript:${'a'.repeat(300)}`, name],
        ),
      },
      { 'vehicle-column': 'Машина' },
    );
    for (const page of folder.pages()) {
      const tab = await open(folder, page);
      expect(await tab.innerText('.stop')).toContain(
        `Телефон: ${markup} 89005550101\n<i>Комментарий</i>: ${markup}`,
      );
      expect(await tab.innerText('header h1')).toBe(name);
      expect(await tab.locator('script, img, h1 b, dt i, a[href^=javascript]').count()).toBe(0);
    }
  });

  it("shows an order's lines, a doubt, a pick-up, a reload and a break", async () => {
    const header = ['Заказ', 'Откуда', 'Адрес', 'Товар', 'Сумма', 'Вес, кг', 'Окно'];
    const folder = await planned(
      {
        'in.csv': csv(
          header,
          [1, '', 'Тестоград, Садовая 11', 'Вода', 700, 30, '9-10'],
          [1, '', 'Тестоград, Садовая 11', 'Вода', 700, 30, '9-10'],
          [2, '', 'Тестоград, Ленина улица 15 к2', 'Помпа', 50, 60, '11-12'],
          [3, 'Тестоград, Пушкина 18', '2gis:70000003630584393', 'Коробка', '', 20, '14-15'],
          [4, '', 'Тестоград, Лесная 999', 'Шкаф', '', 1, ''],
        ),
        'fleet.csv': 'Машина;Грузоподъёмность, кг;Обед;Дозагрузка, мин\nГазель;70;13:00-13:30;15\n',
      },
      { fleet: 'fleet.csv' },
    );
    const text = (await (await open(folder, 'Газель.html')).innerText('ol')).replace(/\s+/g, ' ');
    expect(text).toMatch(
      /ВЫЕЗД.*для точек: 1 .*(Товар: Вода Сумма: 700 Вес, кг: 30 ){2}.*ДОЗАГРУЗКА.*для точек: 2 /,
    );
    expect(text).toContain('15 к2 Уточните адрес. Маршрут ведёт сюда: Тестоград, улица Ленина, 15');
    expect(text).toMatch(
      /ЗАБРАТЬ Тестоград, Пушкина 18 Доставить в точку 4 .*Лесная улица, 7 .*Забран в точке 3/,
    );
    expect(text).toContain('13:00 –13:30 ПЕРЕРЫВ');
    expect(text).not.toContain('Шкаф');
    expect(folder.read('out/index.html')).toContain('Заказов без машины: 1');
  });
});

it.each([
  ['en', ['Address', 'Customer'], 'Ann Lee', 'Vehicle 1'],
  ['ru', ['Адрес', 'Клиент'], 'Әлия Құрман', 'Машина 1'],
  ['ru', ['Shipping Address', 'Customer'], 'Анна Орлова', 'Машина 1'],
  ['kk', ['Мекенжай', 'Клиент'], 'Анна', 'Көлік 1'],
  ['ar', ['العنوان', 'العميل'], 'Ann', 'المركبة 1'],
])('is in the language %s under the headings %j', async (language, header, customer, title) => {
  const { read } = await planned({ 'in.csv': csv(header, [addressOf(HOUSES[0]), customer]) });
  const page = read('out/vehicle-1.html');
  expect(page).toContain(`lang="${language}" dir="${language === 'ar' ? 'rtl' : 'ltr'}"`);
  expect(page).toContain(`<title>${title}, `);
});

it('puts the window, the flat and the phone first, and a count in each line of goods', async () => {
  const line = (goods) => [1, addressOf(HOUSES[0]), goods, 2, '555', 7, 10, 12];
  const header = ['Заказ', 'Адрес', 'Товар', 'Кол-во', 'Телефон', 'Кв.', 'Время', ''];
  const { read } = await planned({
    'in.csv': csv(header, [...Array(6).fill(''), 'с', 'до'], line('Вода'), line('Помпа')),
  });
  expect(read('out/vehicle-1.html').replace(/<[^>]*>/g, '')).toMatch(
    /Время с: 10 Время до: 12 Кв\.: 7 Телефон: 555 Заказ: 1 Товар: Вода Кол-во: 2 Товар: Помпа Кол-во: 2/,
  );
});

const onVehicles = (...names) =>
  csv(['Адрес', 'Машина'], ...names.map((name, n) => [addressOf(HOUSES[n]), name]));

it('gives every vehicle a file of its own, with a name that any system takes', async () => {
  const names = ['../../а', 'CON', 'index', '???', '!!!', `${'Я'.repeat(55)} 1`, `${'я'.repeat(55)} 2`];
  const folder = await planned({ 'in.csv': onVehicles(...names) }, { 'vehicle-column': 'Машина' });
  const pages = folder.pages().map((name) => name.toLowerCase());
  expect(pages.sort()).toEqual(
    [
      'а',
      'vehicle-con',
      'vehicle-index',
      'vehicle',
      'vehicle-2',
      'я'.repeat(50),
      `${'я'.repeat(50)}-2`,
      'index',
    ]
      .map((stem) => `${stem}.html`)
      .sort(),
  );
  expect(folder.list()).toEqual(['in.csv', 'in.planned.csv', 'out']);
});

it("removes an earlier plan's pages, and touches no other file", async () => {
  const folder = await planned({ 'in.csv': onVehicles('A1', 'B2') }, { 'vehicle-column': 'Машина' });
  copyFileSync(folder.path('out/B2.html'), folder.path('out/kept.html'));
  folder.write('out/C3.html', 'mine');
  folder.write('in.csv', onVehicles('A1', 'C3'));
  expect((await folder.plan()).stdout).toContain('Removed 1 page of an earlier plan: B2.html.');
  const pages = ['A1.html', 'C3-2.html', 'C3.html', 'index.html', 'kept.html'];
  expect([folder.pages(), folder.read('out/C3.html')]).toEqual([pages, 'mine']);

  expect((await folder.plan({ 'finish-by': '2031-03-03T09:01' })).stdout).toContain('is of an earlier plan');
  expect(folder.pages()).toEqual(pages);
});

it.skipIf(process.platform === 'win32')('is no more open than the input', async () => {
  const folder = await planned({ 'in.csv': onVehicles('A1') });
  chmodSync(folder.path('in.csv'), 0o600);
  await folder.plan();
  await folder.plan({ handouts: folder.path('new/er') });
  const modes = ['out/vehicle-1.html', 'out/index.html', 'new/er'].map(
    (name) => statSync(folder.path(name)).mode & 0o777,
  );
  expect(modes).toEqual([0o600, 0o600, 0o700]);
});

it('refuses a folder that is a file before it plans, and makes none in a dry run', async () => {
  const folder = await folderWith({ 'in.csv': onVehicles('A1') });
  const plan = (name, more = {}) =>
    folder.runHere('plan', 'in.csv', { ...FLAGS, handouts: folder.path(name), ...more });
  await expect(plan('in.csv/out')).rejects.toThrow('in.csv is not a folder');
  expect((await plan('out', { 'dry-run': [] })).code).toBe(0);
  expect(folder.list()).toEqual(['in.csv']);
});

it('shows a bare point as a point, and not as the nearest house', async () => {
  const { read } = await planned({ 'in.csv': csv(['Заказ', 'Широта', 'Долгота'], [1, 57.30051, 40.19931]) });
  const stop = read('out/vehicle-1.html').split('<li class="stop">')[1];
  expect(stop).toMatch(/57\.30051, 40\.19931.*2gis\.ru\/geo\/40\.19931,57\.30051"/s);
  expect(stop).not.toContain('Тестоград');
});

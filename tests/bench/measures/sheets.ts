import { writeFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { join } from 'node:path';
import { run } from '../../support/bins.ts';
import { tempFolder } from '../../support/temp-folder.ts';
import { addressAt, building, STREET } from '../../support/town-data.ts';
import type { Contender } from '../contenders.ts';
import { HOUSES } from '../mock.ts';
import { CONFINE, startPeer } from '../peer.ts';
import { atMost, type Measure } from '../report.ts';
import { figure } from '../spread.ts';
import { callsPerSecond } from './calls.ts';

const [FEW, MANY] = [10_000, 100_000];
const SERVER_TURN_MS = 5000;
const MIN_SHARE_OF_CALLS = 0.5;
const SYLLABLES = ['ба', 'ве', 'ги', 'до', 'жу', 'ка', 'ле', 'ми', 'но', 'ру'];
const PRINT_PEAK =
  "data:text/javascript,process.on('exit',()=>console.log('peak',process.resourceUsage().maxRSS))";
const REPLIES = Array.from({ length: HOUSES }, (_, index) =>
  JSON.stringify({ meta: { code: 200 }, result: { items: [building(index + 1)], total: 1 } }),
);

/** Every row has an address of its own, so each costs a request. */
function sheetOf(rows: number): string {
  const lines = Array.from({ length: rows }, (_, row) => {
    const name = [...String(Math.floor(row / HOUSES))].map((digit) => SYLLABLES[Number(digit)]).join('');
    const address = addressAt((row % HOUSES) + 1).replace(STREET, `Ст${name}товая улица`);
    return `${String(row).padStart(7, '0')};Клиент ${row};+7 900 555-01-01;${address};10-12;${row % 90},5`;
  });
  return ['Заказ;Клиент;Телефон;Адрес;Окно;Вес', ...lines].join('\r\n');
}

function answerAnyStreet(response: ServerResponse): boolean {
  const query = new URLSearchParams(response.req.url?.split('?')[1]).get('q') ?? '';
  const [, street = '', house] = /(\S+ улица),? (\d+)$/.exec(query) ?? [];
  response.end(REPLIES[Number(house) - 1]?.replaceAll(STREET, street));
  return true;
}

async function geocode(
  { script, env }: Contender,
  rows: number,
): Promise<{ seconds: number; peakMiB: number }> {
  const folder = await tempFolder();
  const file = join(folder.path, 'orders.csv');
  await writeFile(file, sheetOf(rows));
  const started = performance.now();
  const args = ['--require', CONFINE, '--import', PRINT_PEAK, script, 'geocode', file];
  const { stdout, stderr } = await run(process.execPath, args, { env });
  const seconds = (performance.now() - started) / 1000;
  await folder.close();
  if (!stdout.includes(`rows: ${figure(rows)} ok`))
    throw new Error(`Not every row is ok:\n${stdout}${stderr}`);
  return { seconds, peakMiB: Number(/^peak (\d+)/m.exec(stdout)?.[1]) / 1024 };
}

export const sheets: Measure = async ({ mock, us }) => {
  const peer = await startPeer(us);
  await callsPerSecond(us, peer, SERVER_TURN_MS);
  const calls = await callsPerSecond(us, peer, SERVER_TURN_MS);
  await peer.close();

  mock.intercept = answerAnyStreet;
  const few = await geocode(us, FEW);
  const many = await geocode(us, MANY);
  mock.intercept = undefined;

  const growth = many.seconds / few.seconds;
  const rows = MANY / many.seconds;
  return {
    targets: [
      {
        ...atMost(`Time of \`geocode\` for ${figure(MANY)} rows, × that for ${figure(FEW)}`, growth, 12),
        result: `${figure(growth, 1)}: ${figure(many.seconds, 1)} and ${figure(few.seconds, 1)} s`,
      },
      atMost(`Its peak memory for ${figure(MANY)} rows, MiB`, many.peakMiB, 512),
      {
        measure: "Its rows a second, × the server's geocode calls a second",
        target: `≥ ${MIN_SHARE_OF_CALLS}`,
        result: `${figure(rows / calls, 2)}: ${figure(rows)} and ${figure(calls)}`,
        isMet: rows / calls >= MIN_SHARE_OF_CALLS,
      },
    ],
  };
};
